package dev.overbridge.probe;

/** A question went unanswered, for a reason that becomes an attribute's answer. */
final class NoAnswer extends Exception {
  private final ProbeAnswer.Kind kind;

  NoAnswer(ProbeAnswer.Kind kind, String detail) {
    super(detail, null, false, false);
    this.kind = kind;
  }

  ProbeAnswer answer() {
    return new ProbeAnswer(kind, String.valueOf(getMessage()));
  }
}
