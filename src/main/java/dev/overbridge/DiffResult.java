package dev.overbridge;

import dev.overbridge.diff.UpgradeReview;
import dev.overbridge.finding.Finding;
import java.util.List;

/** What {@link Diff} found. */
public final class DiffResult extends Result {
  /** A step from one version number to the next, least first. */
  public enum Bump {
    /** The schemas mean the same. */
    NONE,
    /** They differ, in descriptions say, but nothing is new and nothing breaks. */
    PATCH,
    /** Something is new, or live resources are at risk. */
    MINOR,
    /** Programs break, or live resources change. */
    MAJOR
  }

  private final Bump bump;
  private final List<Finding> waived;

  DiffResult(UpgradeReview verdict) {
    super(verdict.toReport());
    bump = Bump.valueOf(verdict.bump().name());
    waived = verdict.waived();
  }

  /** Returns the least honest version step. Waived findings do not count towards it. */
  public Bump bump() {
    return bump;
  }

  /** Returns the findings that the table's {@code accept} entries waive. */
  public List<Finding> waived() {
    return waived;
  }
}
