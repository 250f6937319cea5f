package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Fix;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.behaviour.SampledType;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.guard.Guard;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.Urns;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts one deployment's deletes through the guard, and gives it what no provider hears of. */
final class GuardedDeletes implements Guard.Listener {
  private static final long PATIENCE_SECONDS = 5;

  private final Guard guard = new Guard(this, Guard.DEADLINE);
  private final StackState state;
  private final PulumiCommandLine command;
  private final EngineLog log;
  private final List<Finding> findings = new CopyOnWriteArrayList<>();

  /** The resources that the program has registered, and no provider has been asked to check. */
  private final Set<String> unchecked = ConcurrentHashMap.newKeySet();

  private volatile boolean hasFailedStep;
  private volatile boolean lacksOwners;

  GuardedDeletes(StackState state, PulumiCommandLine command, EngineLog log) {
    this.state = state;
    this.command = command;
    this.log = log;
  }

  Guard guard() {
    return guard;
  }

  boolean hasFailedStep() {
    return hasFailedStep;
  }

  StackState state() {
    return state;
  }

  void registered(String parent, String type, String name) {
    if (!type.startsWith("pulumi:")) {
      unchecked.add(Urns.withinProject(parent, type, name));
    }
  }

  void checked(String urn) {
    unchecked.remove(Urns.withinProject(urn));
    guard.checked(urn);
  }

  /** Returns the state from before the deletes. If it cannot be had, no delete goes ahead. */
  @Nullable StackExport owners() {
    StackExport owners = state.loadOwners();
    lacksOwners = owners == null;
    return owners;
  }

  /** Runs the engine's Create or Update, and returns the provider's answer. */
  byte[] write(ManagedObject wanted, boolean creates, Supplier<byte[]> forward) {
    AtomicReference<byte[]> reply = new AtomicReference<>();
    AtomicReference<StatusRuntimeException> failure = new AtomicReference<>();
    guard.write(
        wanted,
        creates,
        () -> {
          try {
            byte[] bytes = forward.get();
            reply.set(bytes);
            return creates
                ? RelayedProvider.created(wanted, Messages.parse(CreateReply.parser(), bytes))
                : RelayedProvider.updated(wanted, bytes);
          } catch (StatusRuntimeException e) {
            hasFailedStep = true;
            failure.set(e);
            return creates ? RelayedProvider.partlyCreated(wanted, e) : null;
          }
        });
    if (failure.get() != null) {
      throw failure.get();
    }
    return Objects.requireNonNull(reply.get());
  }

  /** Runs the engine's Delete, unless the guard finds that it should not. */
  void delete(ManagedObject old, RelayedProvider provider, Runnable permit, Runnable forward) {
    if (command.isDestroy()) {
      forward.run();
      return;
    }
    // Otherwise the providers have heard of every resource that stays.
    if (guard.expectsCreates()
        || lacksOwners
        || hasFailedStep
        || !unchecked.isEmpty()
        || command.mayLeaveResourcesOut()) {
      requireState();
      state.announceTo(guard, old, provider);
    }
    state.deletedWith(old.urn()).forEach(dependent -> guard.leaves(dependent.urn()));
    guard.delete(old, state.takeLeftover(old), permit, forward);
  }

  /** Mends what had to wait for the end of the deployment. */
  void finish(boolean sawTheProgram) {
    guard.finish(urn -> !sawTheProgram || unchecked.contains(Urns.withinProject(urn)));
  }

  /** Refuses the engine's call unless the stack's state can be had. */
  private void requireState() {
    CompletableFuture<?> notice =
        CompletableFuture.runAsync(
            () -> log.note("", "Overbridge is waiting for pulumi stack export."),
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
    boolean loaded = state.load();
    notice.cancel(false);
    if (!loaded) {
      Finding finding =
          RunRules.STATE_UNREAD
              .finding(
                  "The stack's state could not be exported, so Overbridge cannot tell whether a delete is safe.")
              .withRemedy(RunRules.STATE_UNREAD.remedy());
      findings.add(finding);
      throw Deployment.refusal(finding);
    }
  }

  @Override
  public void found(Finding finding, @Nullable ManagedObject old) {
    findings.add(old == null ? finding : withRow(finding, old));
    log.show(finding);
  }

  /** Where reading could not tell one object from two, an identity can. */
  private static Finding withRow(Finding finding, ManagedObject old) {
    if (finding.level() != Level.ERROR
        || finding.rule().equals(GuardRules.NOT_APPLIED)
        || old.provider().factsOf(old).identity() != null) {
      return finding;
    }
    JsonNode inputs = old.inputs().get();
    Function<ObjectFacts, Fix> advise =
        type -> new Advice(type).forWhatReadCannotShow(Conflict.ofOneObject(old.id(), inputs));
    ProviderModel model = ((RelayedProvider) old.provider()).model();
    Fix fix =
        model.ask(
            old.type(),
            advise::apply,
            () ->
                advise.apply(new SampledType(old.type(), model.row(old.type()), List.of(inputs))));
    return fix.after(Objects.requireNonNullElse(finding.remedy(), "")).on(finding);
  }

  @Override
  public void progress(String urn, String message) {
    log.note(urn, message);
  }

  /** Returns what the guard found. Call it when the deployment is over. */
  List<Finding> findings() {
    guard.abandon();
    return findings;
  }
}
