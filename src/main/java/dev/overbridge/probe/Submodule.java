package dev.overbridge.probe;

import dev.overbridge.files.Git;
import dev.overbridge.finding.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a bridged provider's repository pins for upstream's folder. It is known without a checkout.
 *
 * @param patches a digest of the files that {@code make upstream} applies, or null if there are
 *     none
 */
public record Submodule(String commit, @Nullable String patches) {
  private static final Pattern LINK = Pattern.compile("160000 (\\p{XDigit}+) ");

  /** Returns null if the folder is not a submodule, or if there is no git to ask. */
  static @Nullable Submodule at(Path folder) {
    Matcher link =
        LINK.matcher(
            git(
                folder.resolveSibling(""),
                "ls-files",
                "--stage",
                "--",
                String.valueOf(folder.getFileName())));
    if (!link.lookingAt()) {
      return null;
    }
    // A checkout may have been moved to a commit that is not staged yet.
    String head = hasGit(folder) ? git(folder, "rev-parse", "HEAD").strip() : "";
    return new Submodule(
        head.isEmpty() ? link.group(1) : head,
        SourceDigest.ofPatches(folder.resolveSibling("patches")));
  }

  /** Returns whether the folder is checked out, and the patches are yet to be applied to it. */
  boolean awaitsPatches(Path folder) {
    return patches != null && hasGit(folder) && git(folder, "status", "--porcelain").isEmpty();
  }

  private static boolean hasGit(Path folder) {
    return Files.exists(folder.resolve(".git"));
  }

  private static String git(Path directory, String... arguments) {
    try {
      Git git = Git.run(directory, directory.toString(), arguments);
      return git.succeeded() ? new String(git.output().bytes(), StandardCharsets.UTF_8) : "";
    } catch (BadInputException noGit) {
      return "";
    }
  }
}
