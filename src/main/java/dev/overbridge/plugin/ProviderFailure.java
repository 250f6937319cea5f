package dev.overbridge.plugin;

/** A provider gave no answer. The message continues "the provider ...". */
public final class ProviderFailure extends Exception {
  /** How it failed. */
  public enum Kind {
    /** It could not be started, or is no Terraform provider. */
    DID_NOT_START,
    /** It cannot be cut off from the network. */
    NOT_ISOLATED,
    CRASHED,
    TIMED_OUT,
    /** It is still running, but failed the call or sent something unreadable. */
    BAD_ANSWER
  }

  private final Kind kind;

  ProviderFailure(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
