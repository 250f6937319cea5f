package dev.overbridge.probe;

import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.ProviderSchema;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/**
 * Probes many resources at once. Each worker has a provider process to itself, so that a crash
 * costs only the answer that caused it.
 */
public final class ProviderProbe {
  private static final long CLEANUP_SECONDS = 10;

  private final ProviderClient first;
  private final Configurer configurer;
  private final Duration budget;
  private final IntConsumer progress;
  private final Queue<String> waiting = new ConcurrentLinkedQueue<>();
  private final SortedMap<String, SortedMap<String, ProbeAnswer>> answers = new TreeMap<>();

  private ProviderProbe(
      ProviderClient first, Configurer configurer, Duration budget, IntConsumer progress) {
    this.configurer = configurer;
    this.first = first;
    this.budget = budget;
    this.progress = progress;
  }

  /**
   * Returns the answers by resource and dotted attribute path.
   *
   * @param budget the time for each resource
   * @param progress hears how many resources are done, from one thread at a time
   */
  public static SortedMap<String, SortedMap<String, ProbeAnswer>> run(
      ProviderClient client,
      Configurer configurer,
      Collection<String> resources,
      int jobs,
      Duration budget,
      IntConsumer progress) {
    ProviderProbe probe = new ProviderProbe(client, configurer, budget, progress);
    probe.waiting.addAll(largestFirst(client.schema(), resources));
    probe.runWorkers(Math.max(1, Math.min(jobs, resources.size())));
    return probe.answers;
  }

  /** A large resource that came last would leave the other workers idle. */
  static List<String> largestFirst(ProviderSchema schema, Collection<String> resources) {
    Map<String, Integer> sizes = new HashMap<>();
    for (String name : resources) {
      sizes.put(name, size(Objects.requireNonNull(schema.resources().get(name)).block()));
    }
    return resources.stream()
        .sorted(Comparator.comparingInt(name -> -sizes.getOrDefault(name, 0)))
        .toList();
  }

  private static int size(Block block) {
    int size = 0;
    for (Attribute field : block.fields().values()) {
      NestedBlock nested = field.nested();
      size += 1 + (nested == null ? 0 : size(nested.block()));
    }
    return size;
  }

  private void runWorkers(int count) {
    List<Callable<Boolean>> workers = new ArrayList<>();
    while (workers.size() < count) {
      ProviderClient client = workers.isEmpty() ? first : first.another();
      workers.add(Executors.callable(() -> work(client), true));
    }
    ExecutorService pool = Executors.newFixedThreadPool(count);
    try {
      try {
        for (Future<Boolean> worker : pool.invokeAll(workers)) {
          worker.get();
        }
      } finally {
        pool.shutdownNow();
        pool.awaitTermination(CLEANUP_SECONDS, TimeUnit.SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private void work(ProviderClient client) {
    try (ProbeWorker worker = new ProbeWorker(client, configurer, budget)) {
      for (String name = waiting.poll(); name != null; name = waiting.poll()) {
        finished(name, worker.probe(name));
      }
    } finally {
      waiting.clear(); // After a failure, the other workers need not go on.
    }
  }

  private synchronized void finished(String resource, SortedMap<String, ProbeAnswer> found) {
    answers.put(resource, found);
    progress.accept(answers.size());
  }
}
