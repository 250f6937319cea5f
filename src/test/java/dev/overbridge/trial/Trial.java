package dev.overbridge.trial;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The guard's trial: plays generated and stored histories, and prints what the servers showed. */
@Command(name = "bench/trial", sortOptions = false, showDefaultValues = true)
public final class Trial implements Callable<Integer> {
  @Option(
      names = "--seeds",
      split = ",",
      paramLabel = "FAMILY:FIRST[-LAST]",
      description = "Histories to generate. The families are postgresql, vault, files and aws.")
  private List<String> seeds = new ArrayList<>();

  @Option(
      names = "--replay",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Stored histories to play.")
  private List<Path> stored = new ArrayList<>();

  @Option(names = "--runs", description = "The runs of a generated history.")
  private int runs = 16;

  @Option(names = "--under", description = "RUN, RUN_ALLOWING_ON_DEMAND, GO_FILE or PLAIN.")
  private Protection protection = Protection.RUN;

  @Option(
      names = "--gate",
      description =
          "Measure overbridge plan, which then comes before each run. Plain Pulumi is left out.")
  private boolean isOfGate;

  @Option(
      names = "--empty-cache",
      description = "Start each run under overbridge run with no plugin installed.")
  private boolean emptiesCache;

  @Option(names = "--workers", description = "Histories that are played at once.")
  private int workers = 2;

  @Option(names = "--shrink", description = "How many failures to shrink, each of another kind.")
  private int shrinks;

  @Option(
      names = "--out",
      description = "The folder for the history and output of each run that is not right.")
  private Path out = Path.of("target/trial/results");

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final Tally tally = new Tally();
  private final GateTally gateTally = new GateTally();
  private final Set<List<Object>> shrunk = new HashSet<>();
  private final AtomicInteger unplayed = new AtomicInteger();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Trial()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Files.createDirectories(out);
    Queue<Map.Entry<String, History>> queue = new ConcurrentLinkedQueue<>(histories().entrySet());
    Path scratch = Files.createTempDirectory("trial");
    ExecutorService threads = Executors.newFixedThreadPool(workers);
    try {
      List<Callable<Boolean>> jobs = new ArrayList<>();
      for (int i = 0; i < workers; i++) {
        Path folder = scratch.resolve("worker" + i);
        jobs.add(() -> work(folder, queue));
      }
      for (Future<Boolean> job : threads.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      threads.shutdown();
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    if (isOfGate) {
      gateTally.print(System.out);
    } else {
      tally.print(System.out, protection);
    }
    if (unplayed.get() > 0) {
      System.out.println("MISSED: " + unplayed + " histories could not be played.");
    }
    return (isOfGate ? gateTally.misses() : tally.misses(protection)).isEmpty()
            && unplayed.get() == 0
        ? 0
        : 1;
  }

  private Map<String, History> histories() throws IOException {
    Map<String, History> histories = new LinkedHashMap<>();
    for (String range : seeds) {
      String[] parts = range.split("[:-]", -1);
      for (int seed = Integer.parseInt(parts[1]);
          seed <= Integer.parseInt(parts[parts.length - 1]);
          seed++) {
        histories.put(
            parts[0] + "-" + seed,
            HistoryGenerator.generate(parts[0], seed, runs, protection == Protection.GO_FILE));
      }
    }
    for (Path file : stored) {
      histories.put(MoreFiles.getNameWithoutExtension(file), History.read(file));
    }
    return histories;
  }

  private boolean work(Path folder, Queue<Map.Entry<String, History>> queue) throws IOException {
    try (Worker worker = new Worker(folder, emptiesCache)) {
      Runtime.getRuntime().addShutdownHook(new Thread(worker::close));
      for (Map.Entry<String, History> next = queue.poll(); next != null; next = queue.poll()) {
        try {
          if (isOfGate) {
            gate(worker, next.getKey(), next.getValue());
          } else {
            play(worker, next.getKey(), next.getValue());
          }
        } catch (IOException | RuntimeException | AssertionError e) {
          // One broken history should not cost the results of a long trial.
          unplayed.incrementAndGet();
          System.out.println(next.getKey() + " could not be played:");
          e.printStackTrace(System.out);
        }
      }
    }
    return true;
  }

  private void gate(Worker worker, String name, History history) throws IOException {
    List<Outcome> runs = worker.gate(history);
    System.out.printf("%s: %d runs%n", name, runs.size());
    for (int i = 0; i < runs.size(); i++) {
      Outcome run = runs.get(i);
      Ending plan = run.ending().plan();
      if (plan != null && !gateTally.add(run, plan)) {
        String summary =
            "step %d %s: plan %d %s, run %d %s %s %s"
                .formatted(
                    i + 1,
                    run.step().edits(),
                    plan.status(),
                    new TreeSet<>(plan.findings()),
                    run.ending().status(),
                    new TreeSet<>(run.ending().findings()),
                    run.harms(),
                    run.withoutDelete());
        System.out.println("  " + name + " " + summary);
        Files.writeString(out.resolve(name + ".yaml"), history.toYaml());
        Files.writeString(
            out.resolve(name + "-step" + (i + 1) + ".log"),
            String.join("\n", summary, plan.output(), run.ending().output()));
      }
    }
  }

  private void play(Worker worker, String name, History history) throws IOException {
    Instant start = Instant.now();
    List<Comparison> comparisons = worker.compare(history, protection);
    tally.add(history, comparisons);
    System.out.printf(
        "%s: %d runs in %d s%n",
        name, comparisons.size(), Duration.between(start, Instant.now()).toSeconds());
    for (Comparison run : comparisons) {
      if (run.guarded().isRight()
          || (run.verdict() == Verdict.CUT_SHORT
              && run.guarded().harms().isEmpty()
              && run.guarded().wayBack() == null)) {
        continue;
      }
      System.out.println("  " + name + " " + run.summary());
      String file = name + "-step" + run.index();
      Files.writeString(out.resolve(name + ".yaml"), history.toYaml());
      Files.writeString(
          out.resolve(file + ".log"), run.summary() + "\n" + run.guarded().ending().output());
      if (run.verdict().isFailure() && isToBeShrunk(run)) {
        Path shortFile = out.resolve(file + "-short.yaml");
        Files.writeString(shortFile, shrink(worker, history, run).toYaml());
        System.out.println("  shrunk to " + shortFile);
      }
    }
  }

  private synchronized boolean isToBeShrunk(Comparison run) {
    return shrunk.size() < shrinks && shrunk.add(List.of(run.verdict(), harmedKinds(run)));
  }

  private static Set<String> harmedKinds(Comparison run) {
    return run.guarded().harmedObjects().stream()
        .map(RemoteObject::kind)
        .collect(Collectors.toSet());
  }

  private History shrink(Worker worker, History history, Comparison failed) throws IOException {
    return Shrinker.shrink(
        history,
        failed.index(),
        harmedKinds(failed),
        shorter -> {
          List<Comparison> replay = worker.compare(shorter, protection);
          return replay.get(replay.size() - 1).verdict() == failed.verdict();
        });
  }
}
