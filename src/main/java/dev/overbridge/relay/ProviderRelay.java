package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.identity.IdParts;
import dev.overbridge.property.Values;
import dev.overbridge.relay.DeleteForecast.DiffOutcome;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.Watchdog;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.rpc.http2.Threads;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.ConfigureCall;
import dev.overbridge.relay.wire.PulumiWire.ConstructCall;
import dev.overbridge.relay.wire.PulumiWire.CreateCall;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.relay.wire.PulumiWire.DeleteCall;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import dev.overbridge.relay.wire.PulumiWire.MethodCall;
import dev.overbridge.relay.wire.PulumiWire.ParameterizeCall;
import dev.overbridge.relay.wire.PulumiWire.ReadCall;
import dev.overbridge.relay.wire.PulumiWire.ReadReply;
import dev.overbridge.relay.wire.PulumiWire.UpdateCall;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Row;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Relays the calls to one instance of a provider, and applies the rows as server.go does. */
final class ProviderRelay implements Route {
  static final String SERVICE = "pulumirpc.ResourceProvider/";

  /** The engine closes a plugin five seconds after it has called Cancel. */
  private static final long LAST_MENDS_SECONDS = 4;

  private final PluginLaunch launch;
  private final Peer peer;
  private final Deployment deployment;
  private final Map<String, CheckCall> checked = new ConcurrentHashMap<>();
  private final Watchdog watchdog;

  private volatile PluginPackage plugin;
  private volatile @Nullable RelayedProvider configured;

  ProviderRelay(PluginLaunch launch, Peer peer, Deployment deployment, Watchdog watchdog) {
    this.watchdog = watchdog;
    this.launch = launch;
    this.peer = peer;
    this.deployment = deployment;
    this.plugin = new PluginPackage(launch.name(), launch.binary(), null);
  }

  @Override
  public Peer peer() {
    return peer;
  }

  @Override
  public @Nullable Handler handler(String method) {
    return switch (method) {
      case SERVICE + "Handshake" -> this::introduce;
      case SERVICE + "Parameterize" -> this::parameterize;
      // Both have the URN as their first field.
      case SERVICE + "CheckConfig", SERVICE + "CheckConfig2" -> this::checkConfig;
      case SERVICE + "Configure" -> this::configure;
      case SERVICE + "Check" -> this::check;
      case SERVICE + "Diff" -> this::diff;
      case SERVICE + "Create" ->
          withSecretsInErrors(this::create, call -> call.request(CreateCall.parser()).getUrn());
      case SERVICE + "Read" ->
          withSecretsInErrors(this::read, call -> call.request(ReadCall.parser()).getUrn());
      case SERVICE + "Update" ->
          withSecretsInErrors(this::update, call -> call.request(UpdateCall.parser()).getUrn());
      case SERVICE + "Delete" ->
          exchange ->
              watchdog.during(
                  "delete " + exchange.request(DeleteCall.parser()).getUrn(),
                  () -> delete(exchange));
      case SERVICE + "Construct" -> this::construct;
      case SERVICE + "Call" -> this::callMethod;
      case SERVICE + "Cancel" -> this::cancel;
      default -> null;
    };
  }

  private Handler withSecretsInErrors(Handler handler, Function<Exchange, String> urn) {
    return exchange -> {
      try {
        return handler.answer(exchange);
      } catch (StatusRuntimeException failure) {
        throw provider().rowCalls(urn.apply(exchange)).failed(failure);
      }
    };
  }

  /** A component registers resources as a program does. */
  private byte[] construct(Exchange exchange) {
    ConstructCall call = exchange.request(ConstructCall.parser());
    String monitor = deployment.monitorFor(call.getMonitorAddress());
    return exchange.forward(call.toBuilder().setMonitorAddress(monitor).build());
  }

  private byte[] callMethod(Exchange exchange) {
    MethodCall call = exchange.request(MethodCall.parser());
    String monitor = deployment.monitorFor(call.getMonitorAddress());
    return exchange.forward(call.toBuilder().setMonitorAddress(monitor).build());
  }

  private byte[] parameterize(Exchange exchange) {
    ParameterizeCall call = exchange.request(ParameterizeCall.parser());
    if (call.hasValue()) {
      plugin = new PluginPackage(launch.name(), launch.binary(), call.getValue());
    }
    return introduce(exchange);
  }

  /** The engine waits for a Handshake and a Parameterize, and not for a Configure. */
  private byte[] introduce(Exchange exchange) {
    deployment.owners().meets(plugin);
    return exchange.forward();
  }

  private byte[] checkConfig(Exchange exchange) {
    deployment.data().providerChecked();
    deployment.relays(exchange.request(CheckCall.parser()).getUrn(), plugin);
    return exchange.forward();
  }

  /** The engine makes no call about a resource before this has succeeded. */
  private byte[] configure(Exchange exchange) {
    ConfigureCall call = exchange.request(ConfigureCall.parser());
    ObjectNode settings = Messages.values(call.getArgs()).without(StackResource.NO_SETTINGS);
    String configuration =
        launch.environment()
            + (call.hasArgs()
                ? Values.canonical(settings, null)
                : new TreeMap<>(call.getVariablesMap()));
    RelayedProvider provider =
        new RelayedProvider(peer, deployment.modelOf(plugin), plugin.name() + configuration);
    configured = provider;
    deployment.deletes().state().configured(call.getUrn(), call.getId(), provider);
    // A plugin that has the Go file then leaves its deletes to this guard, which sees more.
    exchange.addHeader("overbridge-guarded", "true");
    return exchange.forward();
  }

  private RelayedProvider provider() {
    RelayedProvider provider = configured;
    return provider != null ? provider : new RelayedProvider(peer, deployment.modelOf(plugin), "");
  }

  private RelayedResource resource(String urn, ByteString values) {
    return new RelayedResource(urn, provider().model(), values);
  }

  private Row row(String urn) {
    return provider().rowOf(urn);
  }

  private byte[] check(Exchange exchange) {
    CheckCall call = exchange.request(CheckCall.parser());
    deployment.requireProgram();
    provider().serving(call.getUrn(), () -> Messages.values(call.getNews()));
    boolean hasOldInputs = !call.getOlds().isEmpty();
    RelayedResource resource =
        resource(call.getUrn(), hasOldInputs ? call.getOlds() : call.getNews());
    deployment.refuseFor(deployment.data().checked(resource, hasOldInputs));
    deployment.deletes().checked(call.getUrn());
    deployment.data().abandoned().declared(resource(call.getUrn(), call.getNews()));
    RowCalls rows = provider().rowCalls(call.getUrn());
    if (!rows.editsAnswers()) {
      byte[] passed = exchange.passOn();
      if (!rows.row().isEmpty()) {
        checked.put(call.getUrn(), call);
      }
      return passed;
    }
    RowCalls.Checked answer = rows.check(exchange, call, deployment.mayComeFromSdk(call.getUrn()));
    checked.put(call.getUrn(), answer.asked());
    return answer.reply().toByteArray();
  }

  private byte[] diff(Exchange exchange) {
    DiffCall call = exchange.request(DiffCall.parser());
    Row row = row(call.getUrn());
    if (row.isEmpty()) {
      byte[] bytes = exchange.forward();
      DiffAnswer answer = DiffCodec.read(Messages.parse(DiffReply.parser(), bytes));
      diffed(
          call,
          Messages.values(call.getNews()),
          answer,
          new Enforcement(answer, List.of(), List.of()));
      return bytes;
    }
    DiffCall filled = provider().rowCalls(call.getUrn()).withState(call);
    DiffRequest own = DiffCodec.read(filled);
    DiffCall asked = DiffCodec.write(filled, own, Enforcement.amend(row, own));
    byte[] bytes = exchange.forward(asked);
    CheckCall check = checked.get(call.getUrn());
    FollowUpCalls provider = new FollowUpCalls(peer, filled, own, check);
    DiffAnswer providersOwn = DiffCodec.read(Messages.parse(DiffReply.parser(), bytes));
    Enforcement enforced = Enforcement.of(row, own, providersOwn, check != null, provider);
    diffed(call, own.newInputs(), providersOwn, enforced);
    return DiffCodec.write(bytes, providersOwn, enforced.answer());
  }

  private void diffed(
      DiffCall call, JsonNode inputs, DiffAnswer providersOwn, Enforcement enforced) {
    List<String> replacing = DiffCodec.replacing(enforced.answer());
    JsonNode news = providersOwn.hasChanges() ? inputs : Values.NULL;
    DiffOutcome outcome =
        new DiffOutcome(
            replacing,
            !replacing.isEmpty() && DiffCodec.replacing(providersOwn).isEmpty(),
            enforced.deletesFirst(),
            providersOwn.deleteBeforeReplace(),
            IdParts.spell(news, call.getId()),
            Values.holds(news, Values::isUnknown));
    RelayedResource resource = resource(call.getUrn(), call.getState());
    deployment.refuseFor(deployment.data().diffed(resource, call.getId(), outcome));
    if (!deployment.data().isPreview()) {
      deployment.owners().diffed(call.getUrn(), call.getId());
      ManagedObject object =
          provider()
              .object(
                  call.getUrn(),
                  call.getId(),
                  call.getState(),
                  call.getNews(),
                  call.getIgnoreChangesList());
      deployment.deletes().guard().diffed(object, !replacing.isEmpty());
    }
  }

  private byte[] create(Exchange exchange) {
    CreateCall call = exchange.request(CreateCall.parser());
    deployment.data().creating(call.getUrn());
    RowCalls rows = provider().rowCalls(call.getUrn());
    if (call.getPreview()) {
      return rows.editsAnswers() ? rows.created(exchange.forward()) : exchange.passOn();
    }
    ManagedObject wanted =
        provider().object(call.getUrn(), "", ByteString.EMPTY, call.getInputs(), List.of());
    byte[] reply =
        watchdog.during(
            "create " + call.getUrn(),
            () -> deployment.deletes().write(wanted, true, exchange::forward));
    deployment
        .data()
        .created(
            call.getUrn(),
            Messages.parse(CreateReply.parser(), reply).getId(),
            provider().configuration());
    return rows.created(reply);
  }

  private byte[] read(Exchange exchange) {
    ReadCall call = exchange.request(ReadCall.parser());
    RowCalls rows = provider().rowCalls(call.getUrn());
    byte[] bytes = exchange.forward(rows.withState(call));
    ReadReply reply = Messages.parse(ReadReply.parser(), bytes);
    // Only a get sends its arguments both as the inputs and as the state.
    if (deployment.hasProgram()
        && call.hasInputs()
        && !reply.getId().isEmpty()
        && Messages.values(call.getInputs()).equals(Messages.values(call.getState()))) {
      deployment
          .deletes()
          .guard()
          .onlyRead(
              provider()
                  .object(
                      call.getUrn(), reply.getId(), reply.getState(), call.getInputs(), List.of()));
    }
    return rows.row().isEmpty() ? bytes : rows.read(call, reply).toByteArray();
  }

  private byte[] update(Exchange exchange) {
    UpdateCall call = exchange.request(UpdateCall.parser());
    deployment.data().abandoned().updated(resource(call.getUrn(), call.getState()));
    Supplier<byte[]> forward = () -> exchange.forward(provider().amended(call));
    RowCalls rows = provider().rowCalls(call.getUrn());
    if (call.getPreview()) {
      return rows.updated(forward.get());
    }
    ManagedObject wanted =
        provider()
            .object(
                call.getUrn(),
                call.getId(),
                call.getState(),
                call.getNews(),
                call.getIgnoreChangesList());
    return rows.updated(
        watchdog.during(
            "update " + call.getUrn(), () -> deployment.deletes().write(wanted, false, forward)));
  }

  private byte[] delete(Exchange exchange) {
    DeleteCall call = exchange.request(DeleteCall.parser());
    String urn = call.getUrn();
    ManagedObject old =
        provider().object(urn, call.getId(), call.getState(), call.getOldInputs(), List.of());
    GuardedDeletes deletes = deployment.deletes();
    deletes.delete(
        old,
        provider(),
        () ->
            deployment.refuseFor(
                deployment
                    .data()
                    .deleting(
                        resource(urn, call.getState()),
                        call.getId(),
                        provider().configuration(),
                        deletes.state().deletedWith(urn))),
        exchange::forward);
    // The answer to a Delete has no fields.
    return new byte[0];
  }

  /** The last chance to mend, for a deployment that failed or whose program is not relayed. */
  private byte[] cancel(Exchange exchange) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Threads.start(
        () -> {
          deployment.deletes().finish(deployment.hasProgram());
          done.complete(true);
        });
    done.completeOnTimeout(false, LAST_MENDS_SECONDS, TimeUnit.SECONDS).join();
    return exchange.forward();
  }
}
