package dev.overbridge.adopt;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;

/**
 * This version of Overbridge, as a GitHub repository publishes it.
 *
 * @param repository as {@code OWNER/REPO}
 */
public record ReleasePin(String repository) {
  /** The version in pom.xml. A manifest would not do: a program that embeds us has its own. */
  static final String VERSION = "0.3.0";

  static final String REPOSITORY = "[A-Za-z0-9][\\w-]*/(?!\\.\\.?$)[\\w.-]+";

  public ReleasePin {
    if (!repository.matches(REPOSITORY) || repository.endsWith(".git")) {
      throw new BadInputException(
          Location.NONE,
          "--from takes a GitHub repository as OWNER/REPO, with no host, version or .git. The"
              + (" release that it pins is this one, " + VERSION + "."));
    }
  }

  /** Returns what a workflow's step names in {@code uses}. */
  String action() {
    return repository + "@v" + VERSION;
  }
}
