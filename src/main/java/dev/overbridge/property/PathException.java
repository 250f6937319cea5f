package dev.overbridge.property;

/** A path is malformed or names nothing. The caller knows the place to report. */
public final class PathException extends Exception {
  private final String reason;

  public PathException(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  /** Returns the cause, in whole sentences. */
  public String reason() {
    return reason;
  }
}
