package dev.overbridge.trial;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays histories one at a time, against servers of its own. */
final class Worker implements Closeable {
  private final Path folder;
  private final boolean emptiesCache;
  private final Map<String, Site> sites = new ConcurrentHashMap<>();
  private @Nullable Engine engine;

  Worker(Path folder, boolean emptiesCache) {
    this.emptiesCache = emptiesCache;
    this.folder = folder;
  }

  /** Plays a history under a protection, and under plain Pulumi. */
  List<Comparison> compare(History history, Protection protection) throws IOException {
    FreshDeployments fresh = new FreshDeployments(engine(), site(history.family()), history);
    Site site = site(history.family());
    List<Outcome> plain = new Player(site.family(), history, fresh, Protection.PLAIN).play();
    List<Outcome> guarded =
        protection == Protection.PLAIN
            ? plain
            : new Player(site.family(), history, fresh, protection).play();
    return IntStream.range(0, plain.size())
        .mapToObj(i -> new Comparison(i + 1, guarded.get(i), plain.get(i)))
        .toList();
  }

  /**
   * Plays a history under {@code overbridge run}, with {@code overbridge plan} before each step.
   */
  List<Outcome> gate(History history) throws IOException {
    Engine started = engine();
    Site site = site(history.family());
    return new Player(
            site.family(), history, new FreshDeployments(started, site, history), Protection.RUN)
        .withGate()
        .play();
  }

  private Engine engine() throws IOException {
    if (engine == null) {
      engine = new Engine(folder, site("vault").server(), emptiesCache);
    }
    return engine;
  }

  private Site site(String family) throws IOException {
    Site site = sites.get(family);
    if (site == null) {
      site = Site.open(family, folder.resolve(family));
      sites.put(family, site);
    }
    return site;
  }

  @Override
  public synchronized void close() {
    try {
      for (Site site : sites.values()) {
        site.server().close();
      }
      sites.clear();
      if (engine != null) {
        engine.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
