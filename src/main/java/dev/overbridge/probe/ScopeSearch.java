package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import dev.overbridge.probe.Baselines.Fill;
import dev.overbridge.probe.ProbeAnswer.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for a way into one container that the provider will plan for. */
final class ScopeSearch {
  private static final int MOST_REPAIRS = 3;

  private final Baselines baselines;
  private final ProbeScope outer;
  private final ProbedField container;
  private final Set<List<Value>> tried = new HashSet<>();
  private final List<NoAnswer> failures = new ArrayList<>();

  ScopeSearch(Baselines baselines, ProbeScope outer, ProbedField container) {
    this.baselines = baselines;
    this.outer = outer;
    this.container = container;
  }

  ProbeScope run() throws NoAnswer {
    Baseline main = attempt(outer.main(), Fill.PINNED);
    if (main == null) {
      main = attempt(outer.main(), Fill.REQUIRED);
    }
    boolean crowded = outer.crowded() || (main == null && container.isOrIsInSet());
    if (main == null) {
      main = repair();
    }
    if (main == null) {
      main = attempt(outer.main(), Fill.ALL_LEAVES);
    }
    if (main == null) {
      throw failures.get(0);
    }
    Map<Fill, Baseline> others = new EnumMap<>(Fill.class);
    // The Plugin SDK plans alike whether a computed value is configured or merely kept.
    for (Fill fill :
        main.legacy() ? List.of(Fill.ALL_LEAVES) : List.of(Fill.REQUIRED, Fill.ALL_LEAVES)) {
      Baseline other = attempt(outer.others().getOrDefault(fill, outer.main()), fill);
      if (other != null) {
        others.put(fill, other);
      }
    }
    return new ProbeScope(container, main, others, crowded);
  }

  /** Sets an optional input that the provider named, as in "exactly one of a or b must be set". */
  private @Nullable Baseline repair() {
    ProbeAnswer first = failures.get(0).answer();
    List<ProbedField> named =
        container.inputs().stream()
            .filter(input -> first.kind() == Kind.REFUSED && !Fill.PINNED.sets(input))
            .filter(input -> first.detail().contains(input.name()))
            .limit(MOST_REPAIRS)
            .toList();
    for (ProbedField input : named) {
      Value object = baselines.object(container, Fill.PINNED, 0);
      Value value = baselines.value(input, Fill.PINNED, 0);
      Baseline repaired = attempt(outer.main(), object.with(input.name(), value));
      if (repaired != null) {
        return repaired;
      }
    }
    return null;
  }

  private @Nullable Baseline attempt(Baseline around, Fill fill) {
    return attempt(around, baselines.object(container, fill, 0));
  }

  private @Nullable Baseline attempt(Baseline around, Value object) {
    boolean hangs = failures.stream().anyMatch(e -> e.answer().kind() == Kind.TIMED_OUT);
    if (hangs || !tried.add(List.of(around.config(), object))) {
      return null;
    }
    try {
      return baselines.enter(around, container, object);
    } catch (NoAnswer e) {
      failures.add(e);
      return null;
    }
  }
}
