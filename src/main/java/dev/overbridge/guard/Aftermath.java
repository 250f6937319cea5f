package dev.overbridge.guard;

import dev.overbridge.guard.Mender.Repair;
import dev.overbridge.guard.Survivor.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads back the survivors that a delete may have hit, and has those mended that it did. */
final class Aftermath {
  /** A survivor that a delete may have harmed, and what it read back as before. */
  private record Harm(ManagedObject deleted, Survivor survivor, ManagedObject before) {}

  /** A parent has to be there before its children. */
  private static final Comparator<Harm> IN_ORDER =
      Comparator.comparingInt(harm -> harm.survivor().order);

  private final Survivors survivors;
  private final TimedReads.Shared waits;
  private final GuardReport report;
  private final BooleanSupplier expectsCreates;

  /** Each stays here until it is reported, in case the provider is closed in the middle. */
  private final Set<Harm> postponed = ConcurrentHashMap.newKeySet();

  /** Two deletes that harm one survivor must not both mend it. */
  private final Object mending = new Object();

  Aftermath(
      Survivors survivors,
      TimedReads.Shared waits,
      GuardReport report,
      BooleanSupplier expectsCreates) {
    this.survivors = survivors;
    this.waits = waits;
    this.report = report;
    this.expectsCreates = expectsCreates;
  }

  Repair align(ManagedObject old, Survivor survivor, TimedReads reads) {
    synchronized (mending) {
      return new Mender(survivor, reads).align(old);
    }
  }

  /** Makes a call that takes an old object away, between two reads of each survivor near it. */
  void watch(ManagedObject old, TimedReads reads, SameObjectSearch search, Runnable call) {
    List<Harm> seen = new ArrayList<>();
    List<Survivor> unread = new ArrayList<>();
    for (Survivor suspect : survivors.near(old)) {
      ManagedObject last = suspect.lastSeen;
      if (last == null || reads.hasRead(suspect)) {
        unread.add(suspect);
      } else {
        seen.add(new Harm(old, suspect, last));
      }
    }
    List<Reading> readings = reads.before(unread);
    List<Survivor> unseen = new ArrayList<>();
    for (int i = 0; i < unread.size(); i++) {
      ManagedObject before = readings.get(i).object();
      if (before != null) {
        seen.add(new Harm(old, unread.get(i), before));
      } else if (readings.get(i).result() == Reading.Result.FAILED) {
        unseen.add(unread.get(i));
      }
    }
    try {
      call.run();
    } finally {
      // A delete that fails may have done a part of its work.
      reads.releaseSecondHalf();
      readBack(seen, reads);
      confirm(old, unseen, reads, search);
    }
  }

  private void readBack(List<Harm> suspected, TimedReads reads) {
    suspected.sort(IN_ORDER);
    List<Reading> readings =
        reads.readAll(suspected.stream().map(harm -> harm.survivor().object).toList());
    for (int i = 0; i < suspected.size(); i++) {
      Harm harm = suspected.get(i);
      Reading after = readings.get(i);
      if (new Mender(harm.survivor(), reads).looksHarmed(harm.before(), after)) {
        mend(harm, false);
      } else if (after.object() == null) {
        report(harm, Mender.UNCONFIRMED);
      } else {
        harm.survivor().lastSeen = after.object();
      }
    }
  }

  /** What was not seen before the delete is never created again, lest there be two. */
  private void confirm(
      ManagedObject old, List<Survivor> unseen, TimedReads reads, SameObjectSearch search) {
    List<Reading> readings = reads.readAll(unseen.stream().map(each -> each.object).toList());
    for (int i = 0; i < unseen.size(); i++) {
      Survivor survivor = unseen.get(i);
      boolean isMissing = readings.get(i).result() == Reading.Result.GONE && !survivor.neverShowed;
      if (readings.get(i).object() == null) {
        report.mended(old, survivor, Mender.UNCONFIRMED, isMissing || search.doubts(survivor));
      }
    }
  }

  /**
   * Mends one survivor, or postpones that. One that only the state shows may yet be changed or
   * deleted, and a create that is still to come may bring back the parent that another needs.
   */
  private void mend(Harm harm, boolean isLastChance) {
    Survivor survivor = current(harm);
    if (survivor == null) {
      postponed.remove(harm);
      return;
    }
    if (survivor.standing == Standing.UNSEEN && !isLastChance) {
      postponed.add(harm);
      return;
    }
    synchronized (mending) {
      Repair repair =
          new Mender(survivor, new TimedReads(waits, harm.deleted())).mend(harm.before());
      if (repair.result() == Mender.Result.FAILED
          && !isLastChance
          && expectsCreates.getAsBoolean()) {
        postponed.add(harm);
      } else {
        report.mended(harm.deleted(), survivor, repair, true);
        postponed.remove(harm);
      }
    }
  }

  /** Returns the survivor as it stands now, or null if it no longer counts on that object. */
  private @Nullable Survivor current(Harm harm) {
    ManagedObject object = harm.survivor().object;
    Survivor now = survivors.get(object.urn());
    if (now != null && now.standing == Standing.UNSEEN && !survivors.hasConstantId(object)) {
      // An alias gives it another URN, under which the program may have other inputs for it.
      for (Survivor twin : survivors.withIdOf(object)) {
        if (twin.standing == Standing.KEPT && twin.object.hasConfigurationOf(object)) {
          return twin;
        }
      }
    }
    return now != null && now.object.id().equals(object.id()) ? now : null;
  }

  void retryPostponed(boolean isLastChance) {
    if (isLastChance || !expectsCreates.getAsBoolean()) {
      due().forEach(harm -> mend(harm, isLastChance));
    }
  }

  void reportPostponed() {
    for (Harm harm : due()) {
      if (postponed.remove(harm) && current(harm) != null) {
        report(harm, Repair.of(Mender.Result.FAILED, Set.of()));
      }
    }
  }

  private List<Harm> due() {
    return postponed.stream().sorted(IN_ORDER).toList();
  }

  private void report(Harm harm, Repair repair) {
    ManagedObject object = harm.survivor().object;
    boolean hasItsId =
        object.id().equals(harm.deleted().id()) && object.type().equals(harm.deleted().type());
    report.mended(
        harm.deleted(), harm.survivor(), repair, hasItsId && !survivors.hasConstantId(object));
  }
}
