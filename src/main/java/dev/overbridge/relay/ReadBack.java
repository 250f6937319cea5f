package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.relay.NewObject.Sight;
import dev.overbridge.stack.Urns;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the new objects of one deployment that its deletes have harmed. Each is read once before
 * the next delete of its type and once at the end, and a few more times only if it looks wrong.
 */
final class ReadBack {
  /** The pauses while a server has yet to show a new object, as multiples of the first. */
  private static final int[] UNTIL_SHOWN = {0, 1, 2, 4, 8, 16, 32};

  /** The pauses before harm is believed, since one replica may lag behind another. */
  private static final int[] UNTIL_BELIEVED = {0, 1, 3, 8};

  private static final int READS_AT_ONCE = 8;

  private static final class Watched {
    final NewObject object;

    /** How many deletes of its type had begun when it was created. */
    final int since;

    /** How many had ended when it was last judged. */
    volatile int judged;

    volatile @Nullable JsonNode before;
    volatile @Nullable Finding verdict;

    Watched(NewObject object, int since) {
      this.object = object;
      this.since = since;
    }
  }

  /** What the deployment has done to one type. The instance is the lock of the first reads. */
  private static final class History {
    final List<Watched> created = new CopyOnWriteArrayList<>();
    final List<Deletion> deletes = new CopyOnWriteArrayList<>();
    final AtomicInteger ended = new AtomicInteger();
    int read;

    boolean isDue(Watched watched) {
      return watched.since < deletes.size() && watched.judged < ended.get();
    }
  }

  private final Duration pause;
  private final Map<String, History> types = new ConcurrentHashMap<>();

  ReadBack(Duration pause) {
    this.pause = pause;
  }

  private History history(String urn) {
    return types.computeIfAbsent(Urns.type(urn), type -> new History());
  }

  void created(NewObject object) {
    History history = history(object.urn());
    history.created.add(new Watched(object, history.deletes.size()));
  }

  boolean hasCreated() {
    return types.values().stream().anyMatch(history -> !history.created.isEmpty());
  }

  /** Looks at the new objects of a type, before a delete that must then be {@link #deleted}. */
  void deleting(Deletion deletion) {
    History history = history(deletion.urn());
    synchronized (history) {
      // More may be created while these are read.
      while (history.read < history.created.size()) {
        List<Watched> all = List.copyOf(history.created);
        readUntil(all.subList(history.read, all.size()), UNTIL_SHOWN, ReadBack::look);
        history.read = all.size();
      }
      history.deletes.add(deletion);
    }
  }

  /** Notes the end of a delete. One that failed may have done part of its work. */
  void deleted(Deletion deletion) {
    history(deletion.urn()).ended.incrementAndGet();
  }

  /** A read that fails is not tried again, as the delete waits for this. */
  private static boolean look(Watched watched) {
    Sight sight = watched.object.read();
    watched.before = sight.kind() == Sight.Kind.THERE ? sight.state() : null;
    return sight.kind() != Sight.Kind.GONE;
  }

  /** Reads back those of some objects that a delete may have harmed since they were last read. */
  void judge(Predicate<NewObject> which) {
    List<Watched> due = new ArrayList<>();
    for (History history : types.values()) {
      for (Watched watched : history.created) {
        if (history.isDue(watched) && which.test(watched.object)) {
          due.add(watched);
        }
      }
    }
    readUntil(due, UNTIL_BELIEVED, this::isSound);
  }

  private boolean isSound(Watched watched) {
    History history = history(watched.object.urn());
    int ended = history.ended.get();
    Sight now = watched.object.read();
    JsonNode before = watched.before;
    if (now.kind() == Sight.Kind.FAILED) {
      // The plugin may have been closed, after an earlier read showed the harm.
      return false;
    }
    watched.judged = ended;
    boolean isThere = now.kind() == Sight.Kind.THERE;
    if (before == null) {
      watched.verdict =
          isThere ? null : unconfirmed(watched, " could be seen neither before nor after");
      return isThere;
    }
    List<String> lost =
        isThere ? Losses.of(watched.object.inputs(), before, now.state()) : List.of();
    if (isThere && lost.isEmpty()) {
      watched.verdict = null;
      return true;
    }
    if (watched.verdict == null) {
      List<Deletion> deletes = List.copyOf(history.deletes);
      watched.verdict =
          new Erasure(watched.object, deletes.subList(watched.since, deletes.size()), lost)
              .finding();
    }
    return false;
  }

  private static Finding unconfirmed(Watched watched, String problem) {
    String urn = watched.object.urn();
    return RunRules.UNCONFIRMED
        .finding(
            "The new object of "
                + urn
                + problem
                + " a delete of its type, which may have erased it.")
        .on(Urns.type(urn), null)
        .named(urn)
        .withRemedy(RunRules.UNCONFIRMED.remedy());
  }

  /** Returns the harm that was seen, and a warning for each object that could not be judged. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (History history : types.values()) {
      for (Watched watched : history.created) {
        Finding verdict = watched.verdict;
        if (verdict != null) {
          findings.add(verdict);
        } else if (history.isDue(watched)) {
          findings.add(unconfirmed(watched, " could not be read back after"));
        }
      }
    }
    return findings;
  }

  private void readUntil(List<Watched> objects, int[] pauses, Predicate<Watched> isSettled) {
    if (objects.isEmpty()) {
      return;
    }
    ExecutorService readers = Executors.newFixedThreadPool(READS_AT_ONCE);
    try {
      List<Watched> open = objects;
      for (int round = 0; round < pauses.length && !open.isEmpty(); round++) {
        Thread.sleep(pause.toMillis() * pauses[round]);
        List<CompletableFuture<Boolean>> reads = new ArrayList<>();
        for (Watched watched : open) {
          reads.add(CompletableFuture.supplyAsync(() -> isSettled.test(watched), readers));
        }
        List<Watched> unsettled = new ArrayList<>();
        for (int i = 0; i < reads.size(); i++) {
          if (!reads.get(i).join()) {
            unsettled.add(open.get(i));
          }
        }
        open = unsettled;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      readers.shutdownNow();
    }
  }
}
