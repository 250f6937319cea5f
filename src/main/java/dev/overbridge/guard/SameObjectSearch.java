package dev.overbridge.guard;

import dev.overbridge.guard.GuardedProvider.Verdict;
import dev.overbridge.guard.Reading.Result;
import dev.overbridge.guard.Survivor.Standing;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Sameness;
import dev.overbridge.property.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds out, before a delete, whether the old resource's object is a survivor's. */
final class SameObjectSearch {
  /** What to do in place of the delete. */
  enum Action {
    /** They are one object. */
    SKIP,
    /** They may be one object, and the old one can be updated to the survivor's inputs. */
    UPDATE,
    /** They may be one object, which holds data. */
    HOLD_BACK
  }

  /**
   * The survivor that stands in the way of the delete.
   *
   * @param old the old object, as it reads back if it was read
   */
  record Match(Action action, Survivor survivor, ManagedObject old) {}

  private final ManagedObject old;
  private final Survivors survivors;
  private final TimedReads reads;
  private final GuardReport report;
  private final boolean isEarly;
  private final Set<Survivor> doubted = new HashSet<>();
  private @Nullable Reading oldReading;

  SameObjectSearch(
      ManagedObject old,
      boolean isEarly,
      Survivors survivors,
      TimedReads reads,
      GuardReport report) {
    this.old = old;
    this.isEarly = isEarly;
    this.survivors = survivors;
    this.reads = reads;
    this.report = report;
  }

  /** Returns null if the delete should go ahead. */
  @Nullable Match find() {
    boolean trustsIdentity = true;
    for (Survivor survivor : relevant(survivors.withNameOf(old))) {
      Match match = byIdentity(survivor);
      if (match != null) {
        return match;
      }
      trustsIdentity = false;
    }
    Match weakest = null;
    for (Survivor survivor : relevant(survivors.withIdOf(old))) {
      Match match = trustsIdentity && hasAnotherName(survivor) ? null : byReading(survivor);
      if (match != null && match.action() == Action.SKIP) {
        return match;
      }
      weakest = weakest == null ? match : weakest;
    }
    return weakest != null ? weakest : displaced();
  }

  /** Returns whether a survivor has the old id, and the reads could not tell the two apart. */
  boolean doubts(Survivor survivor) {
    return doubted.contains(survivor);
  }

  /** A replacement that deletes first makes the object again, for whatever only reads it. */
  private List<Survivor> relevant(List<Survivor> found) {
    return found.stream().filter(each -> !isEarly || each.standing != Standing.ONLY_READ).toList();
  }

  private boolean hasAnotherName(Survivor survivor) {
    ObjectName ours = old.name();
    ObjectName theirs = survivor.object.name();
    return ours != null && theirs != null && ours.compare(theirs) == Sameness.DIFFERENT;
  }

  /** Follows a row's identity, unless the server shows two objects. Then it returns null. */
  private @Nullable Match byIdentity(Survivor survivor) {
    Map<String, String> ours = old.inputsInId();
    Map<String, String> theirs = survivor.object.inputsInId();
    Set<String> omitted = new TreeSet<>(ours.keySet());
    omitted.removeIf(
        name -> !theirs.containsKey(name) || Objects.equals(ours.get(name), theirs.get(name)));
    Objects.requireNonNull(old.row().identity()).forEach(path -> omitted.remove(path.topLevel()));
    if (omitted.isEmpty() || old.id().equals(survivor.object.id())) {
      return new Match(Action.SKIP, survivor, old);
    }
    Reading one = readOld();
    Reading other = reads.before(survivor);
    if (one.result() == Result.FAILED || other.result() == Result.FAILED) {
      return new Match(Action.HOLD_BACK, survivor, old);
    }
    omitted.removeIf(name -> !shows(one, name, ours) || !shows(other, name, theirs));
    if (omitted.isEmpty()) {
      return new Match(Action.SKIP, survivor, old);
    }
    report.identityIncomplete(old, omitted);
    return null;
  }

  private static boolean shows(Reading reading, String input, Map<String, String> given) {
    ManagedObject object = reading.object();
    return object != null
        && Values.revealed(Values.field(object.state().get(), input))
            .asText()
            .equals(given.get(input));
  }

  /** Compares the read-backs of the old object and a survivor with its id. */
  private @Nullable Match byReading(Survivor survivor) {
    Reading ourReading = readOld();
    Reading theirReading = reads.before(survivor);
    ManagedObject ours = ourReading.object();
    ManagedObject theirs = theirReading.object();
    if (survivors.hasConstantId(old)) {
      // Such an id says nothing, so only two that read alike in everything are one object.
      boolean alike =
          ours != null
              && theirs != null
              && survivor.object.hasConfigurationOf(old)
              && !Fields.ofState(ours).texts().isEmpty()
              && Fields.ofState(ours).equals(Fields.ofState(theirs));
      return alike ? new Match(Action.SKIP, survivor, old) : null;
    }
    if (ours == null || theirs == null) {
      // One that is gone is not the other. But a lagging server may show neither, or only the new.
      boolean failed =
          ourReading.result() == Result.FAILED || theirReading.result() == Result.FAILED;
      if (failed) {
        doubted.add(survivor);
      }
      return failed || ourReading.result() == Result.UNREADABLE ? holdBackData(survivor) : null;
    }
    if (Fields.ofState(ours).texts().isEmpty() && !old.editsTo(survivor.object).isEmpty()) {
      // Two reads that show nothing are equal, and prove nothing.
      return holdBackData(survivor);
    }
    Set<String> differences = Fields.ofState(ours).differences(Fields.ofState(theirs));
    if (!areInputs(differences, survivor)) {
      differences.removeAll(changingByThemselves(ours));
    }
    if (!areInputs(differences, survivor)) {
      return null;
    }
    if (!survivor.object.hasConfigurationOf(old)) {
      // Two accounts may have objects that read alike, so this is no proof. But they would hardly
      // make up the same key or time, and a new one may be a move.
      if (Fields.ofState(ours).hasMadeUpValue(old)) {
        return new Match(Action.HOLD_BACK, survivor, old);
      }
      return survivor.standing == Standing.MADE ? holdBackData(survivor) : null;
    }
    if (differences.isEmpty()
        || hasMovedTo(old, ours, survivor.object, theirs)
        || hasMovedTo(survivor.object, theirs, old, ours)) {
      return ownsAPartOfItsOwn(survivor, theirs)
          ? holdBackData(survivor)
          : new Match(Action.SKIP, survivor, ours);
    }
    // A Read may merely echo an input, so these may still be one object.
    if (survivor.standing == Standing.ONLY_READ) {
      return new Match(Action.SKIP, survivor, ours);
    }
    Verdict verdict = reads.diff(ours, survivor.object);
    if (verdict == null || verdict.replaces()) {
      return holdBackData(survivor);
    }
    return new Match(verdict.hasChanges() ? Action.UPDATE : Action.SKIP, survivor, ours);
  }

  /**
   * Two resources may each own a part of one object, as two patches do. The object then has values
   * that only the old one gave it, and the survivor, which has lived beside them, does not mind.
   */
  private boolean ownsAPartOfItsOwn(Survivor survivor, ManagedObject seen) {
    if (survivor.standing == Standing.MADE || survivor.standing == Standing.ONLY_READ) {
      return false;
    }
    Set<String> own = Fields.leaves(Values.withoutDefaults(old.inputs().get()));
    own.removeAll(Fields.leaves(survivor.object.inputs().get()));
    own.retainAll(Fields.leaves(seen.state().get()));
    Verdict verdict = own.isEmpty() ? null : reads.diff(seen, survivor.object);
    return verdict != null && !verdict.concerns(old.editsTo(survivor.object));
  }

  private boolean areInputs(Set<String> names, Survivor survivor) {
    return Values.keys(old.inputs().get(), survivor.object.inputs().get()).containsAll(names);
  }

  /** Returns the outputs that differ between two reads of one object, such as a clock. */
  private Set<String> changingByThemselves(ManagedObject firstRead) {
    ManagedObject again = reads.read(old).object();
    return again == null ? Set.of() : Fields.ofState(again).differences(Fields.ofState(firstRead));
  }

  /** Returns whether an object no longer is as its state says, but as another resource wrote it. */
  static boolean hasMovedTo(
      ManagedObject recorded, ManagedObject seen, ManagedObject writer, ManagedObject writerSeen) {
    Fields state = Fields.ofState(recorded);
    Fields now = Fields.ofState(seen);
    Set<String> moved = state.differences(now);
    if (!Collections.disjoint(moved, now.differences(Fields.ofState(writerSeen)))) {
      return false;
    }
    // It takes an output, such as a version, that the writer's own answer had too. Someone may have
    // set an input by hand, and two objects may both have reached a status since.
    moved.removeAll(now.differences(Fields.ofState(writer)));
    moved.removeAll(Values.keys(recorded.inputs().get(), writer.inputs().get()));
    return moved.stream().anyMatch(state.texts()::containsKey);
  }

  @Nullable Match holdBackData(Survivor survivor) {
    return old.provider().stake(old) == GuardedProvider.Stake.DATA
        ? new Match(Action.HOLD_BACK, survivor, old)
        : null;
  }

  /**
   * Finds a new object that has taken the old one's place under another id, as a file does whose id
   * is a hash of its content. Only one input differs, the old one is gone, and all that its delete
   * can hit is the new.
   */
  private @Nullable Match displaced() {
    if (old.row().identity() != null || !old.inputsInId().isEmpty()) {
      return null;
    }
    for (Survivor survivor : survivors.sharingMostWith(old)) {
      ManagedObject made = survivor.object;
      if (survivor.standing == Standing.MADE
          && made.type().equals(old.type())
          && made.hasConfigurationOf(old)
          && !made.id().equals(old.id())
          && old.editsTo(made).size() <= 1) {
        boolean isDisplaced =
            readOld().result() == Result.GONE && reads.before(survivor).result() == Result.THERE;
        return isDisplaced ? new Match(Action.SKIP, survivor, old) : null;
      }
    }
    return null;
  }

  /** An old object that reads as gone is asked for again, in case the server lags. */
  private Reading readOld() {
    if (oldReading == null) {
      oldReading = reads.read(old);
      for (int attempt = 0;
          attempt < 2 && oldReading.result() == Result.GONE && reads.pause(attempt);
          attempt++) {
        oldReading = reads.read(old);
      }
    }
    return oldReading;
  }
}
