package dev.overbridge.probe;

import dev.overbridge.plugin.Diagnostic;
import dev.overbridge.plugin.PlannedChange;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.ProviderText;
import dev.overbridge.plugin.Timeouts;
import dev.overbridge.plugin.Value;
import dev.overbridge.probe.ProbeAnswer.Kind;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** Puts questions about one resource to a provider, for as long as the resource's time lasts. */
final class ResourceQueries {
  /**
   * How a provider that checks for its client, where another would panic, says that it has none.
   */
  private static final Pattern NO_CLIENT =
      Pattern.compile(
          "(?i)unconfigured|(provider|client) (is |was |has )?not (been |yet )?(configured|initiali[sz]ed)"
              + "|nil client|client is nil");

  private final ProviderClient client;
  private final String resource;
  private final Duration budget;
  private final BooleanSupplier canConfigure;
  private long start = System.nanoTime();
  private boolean validatorsWork = true;
  private boolean calledApi;
  private boolean abandoned;

  /**
   * Starts the resource's time.
   *
   * @param canConfigure is asked when the provider seems to want a client. If a configured one can
   *     take over, no more questions are put to this one, as each crash costs a restart.
   */
  ResourceQueries(
      ProviderClient client, String resource, Duration budget, BooleanSupplier canConfigure) {
    this.client = client;
    this.resource = resource;
    this.budget = budget;
    this.canConfigure = canConfigure;
  }

  /** A plan without errors. */
  PlannedChange plan(Value prior, Value config) throws NoAnswer {
    requireTime();
    calledApi = false;
    PlannedChange change;
    try {
      client.ensureRunning();
      long calls = client.apiCalls();
      try {
        change = client.plan(resource, prior, config);
      } finally {
        calledApi = client.apiCalls() != calls;
      }
    } catch (ProviderFailure e) {
      Kind kind =
          switch (e.kind()) {
            case CRASHED, DID_NOT_START, NOT_ISOLATED -> Kind.CRASHED;
            case TIMED_OUT -> Kind.TIMED_OUT;
            case BAD_ANSWER -> Kind.REFUSED;
          };
      throw failure(kind, client.conceal(String.valueOf(e.getMessage())));
    }
    if (!change.errors().isEmpty()) {
      String error = ProviderText.excerpt(client.conceal(change.errors().get(0).text()));
      throw failure(Kind.REFUSED, "refused the plan: " + error);
    } else if (!(change.planned() instanceof Value.MapOf)) {
      throw failure(Kind.REFUSED, "sent no planned state.");
    }
    return change;
  }

  private NoAnswer failure(Kind kind, String what) {
    if (kind == Kind.CRASHED || (kind == Kind.REFUSED && NO_CLIENT.matcher(what).find())) {
      long asked = System.nanoTime();
      abandoned = canConfigure.getAsBoolean();
      start += System.nanoTime() - asked;
    }
    return calledApi && kind != Kind.TIMED_OUT
        ? new NoAnswer(Kind.NEEDS_API, "The provider asked its API, and then " + what)
        : new NoAnswer(kind, "The provider " + what);
  }

  /** Whether the last plan reached for the provider's API, and so rests on the stub's answer. */
  boolean calledApi() {
    return calledApi;
  }

  /** Whether the questions stopped in favour of a configured provider. */
  boolean wereAbandoned() {
    return abandoned;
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
          Kind.OUT_OF_TIME, "The resource's " + Timeouts.describe(budget) + " ran out.");
    }
  }

  private boolean hasTime() {
    return !abandoned && Duration.ofNanos(System.nanoTime() - start).compareTo(budget) < 0;
  }
}
