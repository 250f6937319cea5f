package dev.overbridge.property;

/** A path is malformed or names nothing. The caller knows the place to report. */
public final class PathException extends Exception {

  public PathException(String reason) {
    super(reason, null, false, false);
  }

  /** Returns the cause, in whole sentences. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
