package dev.overbridge.finding;

import java.util.List;
import java.util.StringJoiner;

/** An input, or the way a command was called, is wrong. No file has been changed. */
public final class BadInputException extends RuntimeException {
  /** The rule of problems that have no narrower one. */
  public static final Rule RULE =
      new Rule(
          "bad-input",
          Level.ERROR,
          "A file cannot be read or written, or does not hold what it should.",
          "Correct the file or the flag that the message names.");

  private final List<Finding> findings;

  /** Reports one problem. */
  public BadInputException(Location location, String message) {
    this(List.of(RULE.finding(message).at(location)));
  }

  /** Reports all the problems of one run. */
  public BadInputException(List<Finding> findings) {
    super(describe(findings));
    this.findings = List.copyOf(findings);
  }

  /** Returns every problem, each with its place and cause. */
  public List<Finding> findings() {
    return findings;
  }

  private static String describe(List<Finding> findings) {
    StringJoiner lines = new StringJoiner("\n");
    for (Finding finding : findings) {
      lines.add(finding.toString());
    }
    return lines.toString();
  }
}
