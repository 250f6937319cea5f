package dev.overbridge.guard;

import dev.overbridge.finding.Finding;
import dev.overbridge.guard.Mender.Repair;
import dev.overbridge.guard.SameObjectSearch.Action;
import dev.overbridge.guard.SameObjectSearch.Match;
import dev.overbridge.guard.Survivor.Standing;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Guards the deletes of one deployment. It is told of the engine's calls, and makes none of its own
 * until a delete comes. Safe for several threads.
 */
public final class Guard {
  /** How long the reads of one delete may take in all. */
  public static final Duration DEADLINE = Duration.ofSeconds(16);

  /** Where the guard's messages go. */
  public interface Listener {
    /**
     * {@code old} is the deleted resource, or null if no identity of its type would have helped.
     */
    void found(Finding finding, @Nullable ManagedObject old);

    void progress(String urn, String message);
  }

  private final Survivors survivors = new Survivors();
  private final TimedReads.Shared waits;
  private final CallsInFlight calls;
  private final GuardReport report;
  private final Aftermath aftermath;

  /** For each resource that the program has, whether its next Diff tells that it stays. */
  private final Map<String, Boolean> awaitsDiff = new ConcurrentHashMap<>();

  /**
   * Those that are to be created. While there is one, a delete is a replacement's, and comes first.
   */
  private final Set<String> awaitsCreate = ConcurrentHashMap.newKeySet();

  private final Set<String> deleted = ConcurrentHashMap.newKeySet();

  public Guard(Listener listener, Duration deadline) {
    waits = new TimedReads.Shared(deadline, listener::progress);
    calls = new CallsInFlight(waits);
    report = new GuardReport(listener);
    aftermath = new Aftermath(survivors, waits, report, () -> !awaitsCreate.isEmpty());
  }

  /**
   * Notes a Check, the sign that the program still has a resource. Diff is none, since a refresh
   * calls it too. The engine checks a second time when it is going to replace.
   */
  public void checked(String urn) {
    survivors.registered(urn);
    awaitsCreate.add(urn);
    if (awaitsDiff.putIfAbsent(urn, true) != null) {
      awaitsDiff.put(urn, false);
      survivors.remove(urn);
    }
  }

  /** Notes a Diff. The object has the state's outputs and the program's inputs. */
  public void diffed(ManagedObject object, boolean replaces) {
    if (awaitsDiff.replace(object.urn(), true, false) && !replaces) {
      awaitsCreate.remove(object.urn());
      survivors.put(object, Standing.KEPT);
    }
  }

  /** Notes an object that the program reads with get. */
  public void onlyRead(ManagedObject object) {
    survivors.put(object, Standing.ONLY_READ);
  }

  /**
   * Notes a resource of the stack's state, unless the deployment has shown what becomes of it.
   * Returns false while it is being replaced: it survives only if that fails, so ask again later.
   */
  public synchronized boolean inState(ManagedObject object) {
    String urn = object.urn();
    if (awaitsCreate.contains(urn) && !awaitsDiff.getOrDefault(urn, true)) {
      return false;
    }
    if (survivors.get(urn) == null && !deleted.contains(urn)) {
      survivors.put(object, Standing.UNSEEN);
    }
    return true;
  }

  /** Returns whether a resource that the program has is yet to be created. */
  public boolean expectsCreates() {
    return !awaitsCreate.isEmpty();
  }

  /**
   * Runs the engine's Create or Update.
   *
   * @param call makes it, and returns the object, or null if it failed and made nothing
   */
  @SuppressWarnings("try") // The call is in flight just by being open.
  public void write(ManagedObject wanted, boolean creates, Supplier<@Nullable ManagedObject> call) {
    try (CallsInFlight.Call inFlight = calls.begin(wanted, false)) {
      ManagedObject written = call.get();
      if (written != null) {
        synchronized (this) {
          survivors.put(written, creates ? Standing.MADE : Standing.KEPT);
        }
      }
    } finally {
      awaitsCreate.remove(wanted.urn());
    }
    aftermath.retryPostponed(false);
  }

  /**
   * Runs the engine's Delete, unless it would erase a survivor's object, and mends what it harms.
   *
   * @param isLeftover whether it is an old copy that an earlier run left to be deleted
   * @param permit may throw, to refuse a delete that the guard lets through
   * @return whether the delete was run
   */
  @SuppressWarnings("try") // The call is in flight just by being open.
  public boolean delete(ManagedObject old, boolean isLeftover, Runnable permit, Runnable call) {
    try (CallsInFlight.Call inFlight = calls.begin(old, true)) {
      if (!isLeftover) {
        leaves(old.urn());
      }
      TimedReads reads = new TimedReads(waits, old);
      SameObjectSearch search =
          new SameObjectSearch(old, expectsCreates(), survivors, reads, report);
      Match match = search.find();
      if (match != null && match.action() == Action.UPDATE) {
        if (updateInstead(match, reads, search)) {
          Set<String> edited = old.editsTo(match.survivor().object);
          report.skipped(old, match.survivor(), Repair.of(Mender.Result.UPDATED, edited));
          return false;
        }
        match = search.holdBackData(match.survivor());
      }
      if (match != null && takesANewObject(old, match)) {
        match = null;
      }
      if (match == null) {
        permit.run();
        aftermath.watch(old, reads, search, call);
      } else if (match.action() == Action.SKIP) {
        reads.releaseSecondHalf();
        report.skipped(old, match.survivor(), aftermath.align(old, match.survivor(), reads));
      } else {
        report.heldBack(old, match.survivor());
      }
      return match == null;
    }
  }

  /**
   * A skip would lose an edit that only a new object takes, such as a file's permissions. If the
   * object holds nothing, the delete goes ahead, and the object is then created again.
   */
  private static boolean takesANewObject(ManagedObject old, Match match) {
    Survivor survivor = match.survivor();
    return match.action() == Action.SKIP
        && survivor.standing != Standing.ONLY_READ
        && !Mender.unapplied(old, survivor.object).isEmpty()
        && old.provider().stake(old) == GuardedProvider.Stake.NOTHING;
  }

  /** Takes a resource for gone, unless the program has shown that its URN lives on. */
  public synchronized void leaves(String urn) {
    deleted.add(urn);
    Survivor own = survivors.get(urn);
    if (own != null && (own.standing == Standing.UNSEEN || own.standing == Standing.ONLY_READ)) {
      survivors.remove(urn);
    }
  }

  private boolean updateInstead(Match match, TimedReads reads, SameObjectSearch search) {
    ManagedObject old = match.old();
    try {
      aftermath.watch(
          old, reads, search, () -> old.provider().update(old, match.survivor().object));
      return true;
    } catch (GuardedProvider.Failure e) {
      return false;
    }
  }

  /**
   * Mends what has been postponed. Call it when the deployment has run its last step.
   *
   * @param isWanted whether the program has a resource that no provider has heard of. Any other is
   *     on its way out, and may have left the state with no Delete, as a retained one does
   */
  public void finish(Predicate<String> isWanted) {
    survivors.unseen().stream().filter(isWanted.negate()).forEach(this::leaves);
    aftermath.retryPostponed(true);
  }

  /** Reports what has been postponed, when no provider is left to mend it. */
  public void abandon() {
    aftermath.reportPostponed();
  }
}
