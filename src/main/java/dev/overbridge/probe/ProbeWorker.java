package dev.overbridge.probe;

import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.probe.ProbeAnswer.Kind;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.terraform.Block;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Probes one resource after another, unconfigured where that will do. */
final class ProbeWorker implements AutoCloseable {
  /** Failures that only a configured provider may have, so the unconfigured one is asked too. */
  private static final Set<Kind> TROUBLES_OF_A_CLIENT = Set.of(Kind.NEEDS_API, Kind.TIMED_OUT);

  private final ProviderClient plain;
  private final Configurer configurer;
  private final Duration budget;
  private @Nullable ProviderClient configured;

  ProbeWorker(ProviderClient plain, Configurer configurer, Duration budget) {
    this.plain = plain;
    this.configurer = configurer;
    this.budget = budget;
  }

  SortedMap<String, ProbeAnswer> probe(String resource) {
    Block block = Objects.requireNonNull(plain.schema().resources().get(resource)).block();
    if (!(configurer.hasOwnSettings() && canConfigure())) {
      ResourceQueries questions = new ResourceQueries(plain, resource, budget, this::canConfigure);
      SortedMap<String, ProbeAnswer> answers = new ResourceProbe(block, questions).run();
      if (!questions.wereAbandoned()) {
        return answers;
      }
    }
    SortedMap<String, ProbeAnswer> answers =
        ask(Objects.requireNonNull(configured), resource, block);
    if (answers.values().stream().anyMatch(found -> TROUBLES_OF_A_CLIENT.contains(found.kind()))) {
      SortedMap<String, ProbeAnswer> unconfigured = ask(plain, resource, block);
      answers.replaceAll(
          (path, found) -> {
            ProbeAnswer other = unconfigured.getOrDefault(path, found);
            return TROUBLES_OF_A_CLIENT.contains(found.kind()) && other.isKnown() ? other : found;
          });
    }
    return answers;
  }

  private SortedMap<String, ProbeAnswer> ask(ProviderClient client, String resource, Block block) {
    return new ResourceProbe(block, new ResourceQueries(client, resource, budget, () -> false))
        .run();
  }

  private boolean canConfigure() {
    if (configured == null) {
      configured = configurer.client();
    }
    return configured != null;
  }

  @Override
  public void close() {
    plain.close();
    if (configured != null) {
      configured.close();
    }
  }
}
