package dev.overbridge.guard;

import dev.overbridge.guard.GuardedProvider.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The reads of one delete. They share one deadline, of which those before the delete may use half.
 * The time that the delete itself and any mending take does not count.
 */
final class TimedReads {
  /** What the reads of all deletes share. */
  static final class Shared {
    private final Duration deadline;
    private final BiConsumer<String, String> progress;
    private final ExecutorService threads = Executors.newCachedThreadPool(TimedReads::daemon);

    /** The providers whose last read ran out of time. The next deletes wait less for them. */
    private final Set<GuardedProvider> stalled = ConcurrentHashMap.newKeySet();

    /** {@code progress} shows a message beside a URN. */
    Shared(Duration deadline, BiConsumer<String, String> progress) {
      this.deadline = deadline;
      this.progress = progress;
    }

    /** Returns how long a wait may last before it is shown. */
    Duration patience() {
      return deadline.dividedBy(8);
    }

    void showWait(String urn, String forWhat) {
      progress.accept(urn, "Overbridge is waiting for " + forWhat + ".");
    }
  }

  private static final int AT_ONCE = 16;
  private static final int RETRIES = 4;

  private final Shared shared;
  private final String urn;
  private final Map<Survivor, Reading> beforeTheDelete = new HashMap<>();
  private long nanosLeft;
  private long nanosHeldBack;
  private long nanosWaited;

  TimedReads(Shared shared, ManagedObject old) {
    this.shared = shared;
    this.urn = old.urn();
    boolean stalled = shared.stalled.contains(old.provider());
    nanosLeft = shared.deadline.dividedBy(stalled ? 16 : 2).toNanos();
    nanosHeldBack = nanosLeft;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "guard");
    thread.setDaemon(true);
    return thread;
  }

  /** Frees the half of the deadline that is kept for after the decision. */
  void releaseSecondHalf() {
    nanosLeft += nanosHeldBack;
    nanosHeldBack = 0;
  }

  Reading read(ManagedObject object) {
    return readAll(List.of(object)).get(0);
  }

  List<Reading> readAll(List<ManagedObject> objects) {
    List<Reading> readings = new ArrayList<>();
    for (int from = 0; from < objects.size(); from += AT_ONCE) {
      List<ManagedObject> batch = objects.subList(from, Math.min(from + AT_ONCE, objects.size()));
      List<Future<Reading>> calls = batch.stream().map(this::start).toList();
      for (int i = 0; i < batch.size(); i++) {
        readings.add(await(calls.get(i), batch.get(i).provider(), Reading.FAILED));
      }
    }
    return readings;
  }

  private Future<Reading> start(ManagedObject object) {
    if (!object.row().readsBack()) {
      return CompletableFuture.completedFuture(Reading.UNREADABLE);
    }
    if (nanosLeft <= 0) {
      return CompletableFuture.completedFuture(Reading.FAILED);
    }
    return shared.threads.submit(
        () -> {
          long start = System.nanoTime();
          Reading first = readOnce(object);
          boolean failedAtOnce =
              first.result() == Reading.Result.FAILED
                  && System.nanoTime() - start < shared.deadline.toNanos() / 2;
          return failedAtOnce ? readOnce(object) : first;
        });
  }

  private Reading readOnce(ManagedObject object) {
    try {
      Reading reading = Reading.of(object.provider().read(object, shared.deadline));
      shared.stalled.remove(object.provider());
      return reading;
    } catch (GuardedProvider.Failure e) {
      return e.unimplemented ? Reading.UNREADABLE : Reading.FAILED;
    }
  }

  boolean hasRead(Survivor survivor) {
    return beforeTheDelete.containsKey(survivor);
  }

  /** Reads survivors as they are before the delete, each once. It waits for a new one to show. */
  List<Reading> before(List<Survivor> survivors) {
    List<Survivor> open = new ArrayList<>(survivors);
    open.removeIf(beforeTheDelete::containsKey);
    for (int attempt = 0; !open.isEmpty(); attempt++) {
      List<Reading> readings = readAll(open.stream().map(survivor -> survivor.object).toList());
      List<Survivor> lagging = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        Survivor survivor = open.get(i);
        boolean lags =
            readings.get(i).result() == Reading.Result.GONE
                && survivor.standing == Survivor.Standing.MADE;
        beforeTheDelete.put(survivor, lags ? Reading.FAILED : readings.get(i));
        if (lags && !survivor.neverShowed) {
          lagging.add(survivor);
        }
      }
      if (!lagging.isEmpty() && !pause(attempt)) {
        lagging.forEach(survivor -> survivor.neverShowed = true);
        break;
      }
      open = lagging;
    }
    return survivors.stream().map(beforeTheDelete::get).toList();
  }

  Reading before(Survivor survivor) {
    return before(List.of(survivor)).get(0);
  }

  /** Returns null if the provider gives no answer in time. */
  @Nullable Verdict diff(ManagedObject object, ManagedObject wanted) {
    Future<Optional<Verdict>> call =
        shared.threads.submit(
            () -> Optional.of(object.provider().diff(object, wanted, shared.deadline)));
    return await(call, object.provider(), Optional.<Verdict>empty()).orElse(null);
  }

  /** Gives a lagging server time, longer at each attempt. Returns false if there is none left. */
  boolean pause(int attempt) {
    long nanos = (shared.deadline.toNanos() / 64) << attempt;
    if (attempt >= RETRIES || nanos >= nanosLeft) {
      return false;
    }
    waitFor(new CompletableFuture<>(), nanos);
    return true;
  }

  private <T> T await(Future<T> call, GuardedProvider provider, T otherwise) {
    waitFor(call, nanosLeft);
    if (!call.isDone()) {
      // The call goes on. If it succeeds late, the provider was only slow.
      shared.stalled.add(provider);
      return otherwise;
    }
    try {
      return call.get();
    } catch (ExecutionException | InterruptedException e) {
      return otherwise;
    }
  }

  private void waitFor(Future<?> call, long nanos) {
    long untilShown = shared.patience().toNanos() - nanosWaited;
    if (untilShown > 0 && untilShown < nanos && !finishes(call, untilShown)) {
      shared.showWait(urn, "the provider to read objects back");
      finishes(call, nanos - untilShown);
    } else {
      finishes(call, nanos);
    }
  }

  private boolean finishes(Future<?> call, long nanos) {
    long start = System.nanoTime();
    try {
      call.get(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException expected) {
      // The caller looks at the call itself.
    }
    long spent = System.nanoTime() - start;
    nanosLeft -= spent;
    nanosWaited += spent;
    return call.isDone();
  }
}
