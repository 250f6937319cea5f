package dev.overbridge.terraform.probe;

/** A question went unanswered, for a reason that becomes an attribute's answer. */
final class NoAnswer extends Exception {
  private final Answer.Kind kind;

  NoAnswer(Answer.Kind kind, String detail) {
    super(detail, null, false, false);
    this.kind = kind;
  }

  Answer answer() {
    return new Answer(kind, String.valueOf(getMessage()));
  }
}
