package dev.overbridge.guard;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.guard.GuardedProvider.Stake;
import dev.overbridge.guard.GuardedProvider.Verdict;
import dev.overbridge.guard.Survivor.Standing;
import dev.overbridge.property.Values;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Brings a survivor's object back into line with the program, with Update or Create. */
final class Mender {
  /** How an attempt ended. */
  enum Result {
    /** Nothing was wrong. */
    WHOLE,
    UPDATED,
    CREATED,
    /** A read failed, so whether anything is wrong is not known. */
    UNCONFIRMED,
    FAILED
  }

  /**
   * What was done.
   *
   * @param inputs those that were wrong; none if the object was gone
   * @param stale whether the object now differs from what the stack's state has for it
   */
  record Repair(Result result, Set<String> inputs, boolean stale) {
    static Repair of(Result result, Set<String> inputs) {
      return new Repair(result, inputs, false);
    }
  }

  private static final Repair WHOLE = Repair.of(Result.WHOLE, Set.of());
  static final Repair UNCONFIRMED = Repair.of(Result.UNCONFIRMED, Set.of());

  private final Survivor survivor;
  private final ManagedObject wanted;
  private final TimedReads reads;

  Mender(Survivor survivor, TimedReads reads) {
    this.survivor = survivor;
    this.wanted = survivor.object;
    this.reads = reads;
  }

  /**
   * Takes out of a shared object what only the old resource gave it. A create may add to the object
   * that it finds, or leave it as it is.
   */
  Repair align(ManagedObject old) {
    Set<String> edited = old.editsTo(wanted);
    if (edited.isEmpty() || survivor.standing == Standing.ONLY_READ) {
      return WHOLE;
    }
    Set<String> unapplied = unapplied(old, wanted);
    if (!unapplied.isEmpty() && survivor.standing == Standing.MADE) {
      return Repair.of(Result.FAILED, unapplied);
    }
    Reading reading = reads.before(survivor);
    for (int attempt = 0; ; attempt++) {
      ManagedObject seen = reading.object();
      Verdict verdict = seen == null ? null : reads.diff(seen, wanted);
      if (seen == null || verdict == null) {
        return reading.result() == Reading.Result.UNREADABLE ? WHOLE : UNCONFIRMED;
      }
      ManagedObject hidden = verdict.concerns(edited) ? null : hiddenWrite(old, seen, edited);
      if (hidden != null) {
        seen = hidden;
        verdict = reads.diff(seen, wanted);
      }
      if (verdict == null || !verdict.concerns(edited)) {
        return verdict == null ? UNCONFIRMED : WHOLE;
      }
      if (!verdict.changed().isEmpty()) {
        edited.retainAll(verdict.changed());
      }
      if (!verdict.replaces()) {
        return update(seen, edited);
      }
      if (survivor.standing != Standing.MADE) {
        // The old resource wrote last. The create that overwrote the object then can do so again.
        return wanted.provider().stake(wanted) == Stake.DATA
            ? Repair.of(Result.FAILED, edited)
            : create(edited);
      }
      // The server may not show the create's values yet.
      if (!reads.pause(attempt)) {
        return Repair.of(Result.FAILED, edited);
      }
      reading = reads.read(wanted);
    }
  }

  /** Returns the edits that a create over the old object does not apply, whatever Read says. */
  static Set<String> unapplied(ManagedObject old, ManagedObject wanted) {
    Set<String> edited = old.editsTo(wanted);
    edited.retainAll(old.provider().onlyWhenNew(old));
    return edited;
  }

  /**
   * A Read that echoes an input shows the survivor's value, whoever wrote last. Returns the old
   * resource's read-back if that may have, as before a revert, and otherwise null.
   */
  private @Nullable ManagedObject hiddenWrite(
      ManagedObject old, ManagedObject seen, Set<String> edited) {
    ManagedObject oldSeen = survivor.standing == Standing.MADE ? null : reads.read(old).object();
    return oldSeen == null
            || Collections.disjoint(
                edited, Fields.ofState(oldSeen).differences(Fields.ofState(seen)))
            || SameObjectSearch.hasMovedTo(old, oldSeen, wanted, seen)
        ? null
        : oldSeen;
  }

  /** Returns whether a read after a delete shows anything that calls for {@link #mend}. */
  boolean looksHarmed(ManagedObject before, Reading after) {
    return isGone(before, after) || !lostInputs(before, after).isEmpty();
  }

  /** Reads the object afresh, and gives it back what it has lost since {@code before}. */
  Repair mend(ManagedObject before) {
    Reading reading = reads.read(wanted);
    if (isGone(before, reading) && reads.pause(0)) {
      reading = reads.read(wanted);
    }
    boolean mayWrite = survivor.standing != Standing.ONLY_READ;
    if (isGone(before, reading)) {
      return mayWrite ? create(Set.of()) : Repair.of(Result.FAILED, Set.of());
    }
    ManagedObject seen = reading.object();
    Set<String> lost = lostInputs(before, reading);
    if (seen != null && (lost.isEmpty() || !mayWrite)) {
      return WHOLE;
    }
    Verdict verdict = seen == null ? null : reads.diff(seen, wanted);
    if (seen == null || verdict == null) {
      return UNCONFIRMED;
    }
    if (!verdict.concerns(lost)) {
      return WHOLE;
    }
    if (!verdict.replaces()) {
      return update(seen, lost);
    }
    // Only a create that comes to the same id can add to what is left.
    return wanted.inputsInId().isEmpty() ? Repair.of(Result.FAILED, lost) : create(lost);
  }

  private static boolean isGone(ManagedObject before, Reading now) {
    ManagedObject seen = now.object();
    return seen == null
        ? now.result() == Reading.Result.GONE
        : Fields.hasTombstone(seen.state().get()) && !Fields.hasTombstone(before.state().get());
  }

  /** Only what the program sets counts. An output may rightly change, as a role's members do. */
  private Set<String> lostInputs(ManagedObject before, Reading now) {
    ManagedObject seen = now.object();
    Set<String> lost =
        seen == null ? new TreeSet<>() : Fields.ofState(before).differences(Fields.ofState(seen));
    JsonNode inputs = wanted.inputs().get();
    lost.removeIf(name -> Values.lacks(inputs, name));
    return lost;
  }

  private Repair update(ManagedObject seen, Set<String> inputs) {
    try {
      return done(Result.UPDATED, inputs, wanted.provider().update(seen, wanted));
    } catch (GuardedProvider.Failure e) {
      return Repair.of(Result.FAILED, inputs);
    }
  }

  /** {@code inputs} are those that the object lacks, or none if it is gone. */
  private Repair create(Set<String> inputs) {
    try {
      ManagedObject made = wanted.provider().create(wanted);
      ManagedObject seen = awaitRepair(inputs);
      // Some ids are mere labels, so that the old one finds the new object too.
      boolean isItsObject =
          made.id().equals(wanted.id()) || (seen != null && readAlike(made, seen));
      // An object that was still there, and now cannot be read, may be the very one that was made.
      if (!isItsObject && (seen != null || inputs.isEmpty())) {
        // No delete can put another id into the state, and no object may stay outside it.
        wanted.provider().delete(made);
      }
      return isItsObject && seen != null
          ? done(inputs.isEmpty() ? Result.CREATED : Result.UPDATED, inputs, seen)
          : Repair.of(Result.FAILED, inputs);
    } catch (GuardedProvider.Failure e) {
      return Repair.of(Result.FAILED, inputs);
    }
  }

  /** Returns the object once it reads back with these inputs as the program has them, or null. */
  private @Nullable ManagedObject awaitRepair(Set<String> inputs) {
    for (int attempt = 0; ; attempt++) {
      ManagedObject seen = reads.read(wanted).object();
      if (seen != null && !Fields.hasTombstone(seen.state().get()) && has(seen, inputs)) {
        return seen;
      }
      if (!reads.pause(attempt)) {
        return null;
      }
    }
  }

  private boolean has(ManagedObject seen, Set<String> inputs) {
    if (inputs.isEmpty()) {
      return true;
    }
    Verdict verdict = reads.diff(seen, wanted);
    return verdict != null && !verdict.concerns(inputs);
  }

  /** The dynamic bridge repeats the id under another name, so that difference is passed over. */
  private static boolean readAlike(ManagedObject one, ManagedObject other) {
    JsonNode state = one.state().get();
    return Fields.ofState(one).differences(Fields.ofState(other)).stream()
        .allMatch(name -> one.id().equals(Values.revealed(Values.field(state, name)).textValue()));
  }

  private Repair done(Result result, Set<String> inputs, ManagedObject now) {
    survivor.lastSeen = null;
    return new Repair(
        result, inputs, !Fields.ofState(now).differences(Fields.ofState(wanted)).isEmpty());
  }
}
