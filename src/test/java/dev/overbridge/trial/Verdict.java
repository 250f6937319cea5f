package dev.overbridge.trial;

/** The class of a run. */
enum Verdict {
  RIGHT("exit 0, and right"),
  SILENT_HARM("exit 0, with harm from a delete"),
  BLIND("exit 0, with harm that Read does not show"),
  HARM_WITHOUT_DELETE("exit 0, with harm from a create or an update"),
  FALSE_ALARM("failed, where plain Pulumi was right"),
  FAILED_WITH_CAUSE("failed, where plain Pulumi did harm"),
  FAILED_IN_BOTH("failed, as plain Pulumi did"),
  CUT_SHORT("made to fail, or interrupted");

  final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  /** Judges a run beside the same one under plain Pulumi. */
  static Verdict of(Outcome run, Outcome plain) {
    if (run.isRight()) {
      return RIGHT;
    }
    if (run.ending().status() == 0) {
      return run.harms().isEmpty()
          ? HARM_WITHOUT_DELETE
          : run.blindTypes().isEmpty() ? SILENT_HARM : BLIND;
    }
    if (run.step().fault() != null) {
      return CUT_SHORT;
    }
    return plain.isRight()
        ? FALSE_ALARM
        : plain.ending().status() == 0 ? FAILED_WITH_CAUSE : FAILED_IN_BOTH;
  }

  boolean isFailure() {
    return this == SILENT_HARM || this == FALSE_ALARM;
  }
}
