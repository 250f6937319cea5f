package dev.overbridge.relay.rpc.http2;

/** A stream ended before its time. The message says how, and holds nothing that was sent. */
public final class BrokenStreamException extends RuntimeException {
  /** Why it ended. */
  public enum Reason {
    CANCELLED,
    TIMED_OUT,
    /** The other side could not be reached, went away, or would not take the stream. */
    UNAVAILABLE,
    /** The other side reset the stream for a fault. */
    RESET
  }

  private final Reason reason;

  public BrokenStreamException(Reason reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
