package dev.overbridge.probe;

import dev.overbridge.probe.ProbeAnswer.Kind;
import org.jspecify.annotations.Nullable;

/** What the changes tried on one field have shown. A verdict needs all of them to agree. */
final class TrialResults {
  private static final ProbeAnswer SUPPRESSED =
      new ProbeAnswer(Kind.SUPPRESSED, "The provider planned no change for any value tried.");

  private @Nullable String replacing;
  private @Nullable String updating;
  private @Nullable ProbeAnswer spoiler;
  private @Nullable ProbeAnswer refusal;
  private boolean edited;
  private boolean suppressed;

  /**
   * Records a change that the provider planned.
   *
   * @param isEdit whether it went from one value to another, and not to or from none
   */
  void planned(String change, boolean replaces, boolean isEdit) {
    edited |= isEdit;
    if (replaces && replacing == null) {
      replacing = change;
    } else if (!replaces && updating == null) {
      updating = change;
    }
  }

  void suppressed() {
    suppressed = true;
  }

  /** Records a change that told nothing. Others may still decide. */
  void inconclusive(ProbeAnswer why) {
    refusal = refusal == null ? why : refusal;
  }

  /** Records something that rules out a verdict, whatever else was seen. */
  void spoil(ProbeAnswer why) {
    spoiler = spoiler == null ? why : spoiler;
  }

  /** Whether more changes could not alter the answer. */
  boolean isFinal() {
    return spoiler != null || (replacing != null && updating != null);
  }

  boolean sawEdit() {
    return edited;
  }

  boolean sawSuppression() {
    return suppressed;
  }

  ProbeAnswer answer() {
    if (replacing != null && updating != null) {
      return new ProbeAnswer(
          Kind.DEPENDS_ON_VALUE, "Replaces on " + replacing + ", but updates on " + updating + ".");
    } else if (spoiler != null) {
      return spoiler;
    } else if (replacing != null) {
      return ProbeAnswer.REPLACE;
    } else if (updating != null) {
      return ProbeAnswer.UPDATE;
    }
    return refusal != null ? refusal : SUPPRESSED;
  }
}
