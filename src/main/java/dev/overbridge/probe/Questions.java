package dev.overbridge.probe;

import dev.overbridge.plugin.Diagnostic;
import dev.overbridge.plugin.PlannedChange;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.ProviderText;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.plugin.Value;
import java.time.Duration;
import java.util.List;

/** Puts questions about one resource to a provider, for as long as the resource's time lasts. */
final class Questions {
  private final ProviderClient client;
  private final String resource;
  private final Duration budget;
  private final long start = System.nanoTime();
  private boolean validatorsWork = true;

  Questions(ProviderClient client, String resource, Duration budget) {
    this.client = client;
    this.resource = resource;
    this.budget = budget;
  }

  /** A plan without errors. */
  PlannedChange plan(Value prior, Value config) throws NoAnswer {
    requireTime();
    PlannedChange change;
    try {
      change = client.plan(resource, prior, config);
    } catch (ProviderFailure e) {
      ProbeAnswer.Kind kind =
          switch (e.kind()) {
            case CRASHED, DID_NOT_START -> ProbeAnswer.Kind.CRASHED;
            case TIMED_OUT -> ProbeAnswer.Kind.TIMED_OUT;
            case BAD_ANSWER -> ProbeAnswer.Kind.REFUSED;
          };
      throw new NoAnswer(kind, "The provider " + e.getMessage());
    }
    if (!change.errors().isEmpty()) {
      String error = ProviderText.excerpt(change.errors().get(0).text());
      throw new NoAnswer(ProbeAnswer.Kind.REFUSED, "The provider refused the plan: " + error);
    } else if (!(change.planned() instanceof Value.MapOf)) {
      throw new NoAnswer(ProbeAnswer.Kind.REFUSED, "The provider sent no planned state.");
    }
    return change;
  }

  /** The validators' errors. They only guide the choice of values, so a failure gives none. */
  List<Diagnostic> errorsIn(Value config) {
    if (validatorsWork && hasTime()) {
      try {
        return client.validate(resource, config).stream().filter(Diagnostic::isError).toList();
      } catch (ProviderFailure e) {
        validatorsWork = false;
      }
    }
    return List.of();
  }

  void requireTime() throws NoAnswer {
    if (!hasTime()) {
      throw new NoAnswer(
          ProbeAnswer.Kind.OUT_OF_TIME,
          "The resource's " + Timeouts.describe(budget) + " ran out.");
    }
  }

  private boolean hasTime() {
    return Duration.ofNanos(System.nanoTime() - start).compareTo(budget) < 0;
  }
}
