package dev.overbridge.finding;

/** The ways to render a result. */
public enum Format {
  /** For a person at a terminal. */
  TEXT,
  /** One object, with {@code findings} and the command's own keys. */
  JSON,
  /** For a pull-request comment or a job summary. */
  MARKDOWN,
  /** GitHub Actions workflow commands, which annotate the lines concerned. */
  GITHUB,
  /** SARIF 2.1.0, for code scanning. */
  SARIF
}
