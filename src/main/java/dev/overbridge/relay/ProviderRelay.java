package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.EraseGuard;
import dev.overbridge.enforce.EraseGuard.Target;
import dev.overbridge.property.Values;
import dev.overbridge.relay.DeleteForecast.DiffOutcome;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.ConfigureCall;
import dev.overbridge.relay.wire.PulumiWire.CreateCall;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.relay.wire.PulumiWire.DeleteCall;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import dev.overbridge.relay.wire.PulumiWire.ParameterizeCall;
import dev.overbridge.relay.wire.PulumiWire.ReadCall;
import dev.overbridge.relay.wire.PulumiWire.ReadReply;
import dev.overbridge.relay.wire.PulumiWire.UpdateCall;
import dev.overbridge.relay.wire.PulumiWire.UpdateReply;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Relays the calls to one instance of a provider, and applies the rows as server.go does. */
final class ProviderRelay implements Route {
  static final String SERVICE = "pulumirpc.ResourceProvider/";

  /** The engine closes a plugin five seconds after it has called Cancel. */
  private static final long LAST_READS_SECONDS = 4;

  private final PluginLaunch launch;
  private final Peer peer;
  private final Deployment deployment;
  private final Map<String, CheckCall> checked = new ConcurrentHashMap<>();
  private final Map<String, Handler> handlers =
      Map.of(
          SERVICE + "Parameterize", this::parameterize,
          SERVICE + "CheckConfig", this::checkConfig,
          SERVICE + "Configure", this::configure,
          SERVICE + "Check", this::check,
          SERVICE + "Diff", this::diff,
          SERVICE + "Create", this::create,
          SERVICE + "Read", this::read,
          SERVICE + "Update", this::update,
          SERVICE + "Delete", this::delete,
          SERVICE + "Cancel", this::cancel);

  private volatile PluginPackage plugin;
  private volatile @Nullable ProviderModel model;
  private volatile String configuration = "";

  ProviderRelay(PluginLaunch launch, Peer peer, Deployment deployment) {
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
    return handlers.get(method);
  }

  private byte[] parameterize(Exchange exchange) {
    ParameterizeCall call = exchange.request(ParameterizeCall.parser());
    if (call.hasValue()) {
      plugin = new PluginPackage(launch.name(), launch.binary(), call.getValue());
    }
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
    model = deployment.modelOf(plugin);
    ObjectNode settings = Messages.values(call.getArgs()).without(StackResource.NO_SETTINGS);
    configuration =
        launch.environment()
            + (call.hasArgs()
                ? Values.canonical(settings, null)
                : new TreeMap<>(call.getVariablesMap()));
    return exchange.forward();
  }

  private ProviderModel model() {
    ProviderModel configured = model;
    return configured != null ? configured : deployment.modelOf(plugin);
  }

  private RelayedResource resource(String urn, ByteString values) {
    return new RelayedResource(urn, model(), values);
  }

  /** Returns null for a resource that has no row. */
  private @Nullable Target target(String urn) {
    Row row = model().row(Urns.type(urn));
    return row.isEmpty() ? null : new Target(urn, row, configuration);
  }

  private byte[] check(Exchange exchange) {
    CheckCall call = exchange.request(CheckCall.parser());
    boolean hasOldInputs = !call.getOlds().isEmpty();
    RelayedResource resource =
        resource(call.getUrn(), hasOldInputs ? call.getOlds() : call.getNews());
    deployment.refuseFor(deployment.data().checked(resource, hasOldInputs));
    Target target = target(call.getUrn());
    if (target != null) {
      checked.put(target.urn(), call);
      deployment.guard().checked(target);
    }
    return exchange.forward();
  }

  private byte[] diff(Exchange exchange) {
    DiffCall call = exchange.request(DiffCall.parser());
    Target target = target(call.getUrn());
    if (target == null) {
      byte[] bytes = exchange.forward();
      DiffAnswer answer = DiffCodec.read(Messages.parse(DiffReply.parser(), bytes));
      guardData(call, answer, new Enforcement(answer, List.of(), List.of()));
      return bytes;
    }
    DiffRequest own = DiffCodec.read(call);
    DiffCall asked = DiffCodec.write(call, own, Enforcement.amend(target.row(), own));
    DiffReply reply = Messages.parse(DiffReply.parser(), exchange.forward(asked));
    CheckCall check = checked.get(target.urn());
    FollowUpCalls provider = new FollowUpCalls(peer, call, own, check);
    DiffAnswer providersOwn = DiffCodec.read(reply);
    Enforcement enforced = Enforcement.of(target.row(), own, providersOwn, check != null, provider);
    guardData(call, providersOwn, enforced);
    deployment.guard().diffed(target, own, enforced.answer());
    return DiffCodec.write(reply, enforced.answer()).toByteArray();
  }

  private void guardData(DiffCall call, DiffAnswer providersOwn, Enforcement enforced) {
    List<String> replacing = replacing(enforced.answer());
    DiffOutcome outcome =
        new DiffOutcome(
            replacing,
            !replacing.isEmpty() && replacing(providersOwn).isEmpty(),
            enforced.deletesFirst(),
            providersOwn.hasChanges()
                && Values.holds(Messages.values(call.getNews()), Values::isUnknown));
    RelayedResource resource = resource(call.getUrn(), call.getState());
    deployment.refuseFor(deployment.data().diffed(resource, call.getId(), outcome));
  }

  /** Returns the top-level inputs that replace. A path below one may have a secret map's key. */
  private static List<String> replacing(DiffAnswer answer) {
    List<String> paths = new ArrayList<>(answer.replaces());
    answer
        .detail()
        .forEach((path, diff) -> paths.addAll(diff.replaces() ? List.of(path) : List.of()));
    return paths.stream().map(path -> path.split("[.\\[]", 2)[0]).distinct().sorted().toList();
  }

  private byte[] create(Exchange exchange) {
    CreateCall call = exchange.request(CreateCall.parser());
    deployment.data().creating(call.getUrn());
    Target target = target(call.getUrn());
    if (target != null && target.row().deletesFirst()) {
      deployment.expectProgram();
    }
    byte[] bytes = exchange.forward();
    if (!call.getPreview()) {
      CreateReply reply = Messages.parse(CreateReply.parser(), bytes);
      deployment.readBack().created(new CreatedObject(peer, call, reply));
      if (target != null && target.row().identity() != null) {
        JsonNode inputs = Messages.values(call.getInputs());
        deployment.guard().made(target, Messages.values(reply.getState()), inputs);
      }
    }
    return bytes;
  }

  private byte[] read(Exchange exchange) {
    ReadCall call = exchange.request(ReadCall.parser());
    byte[] bytes = exchange.forward();
    Target target = target(call.getUrn());
    if (target == null) {
      return bytes;
    }
    ReadReply reply = Messages.parse(ReadReply.parser(), bytes);
    JsonNode read = Messages.values(reply.hasInputs(), reply.getInputs());
    JsonNode recorded = Messages.values(call.hasInputs(), call.getInputs());
    JsonNode told = Enforcement.afterRead(target.row(), recorded, read);
    return told.equals(read)
        ? bytes
        : reply.toBuilder().setInputs(Messages.struct(told)).build().toByteArray();
  }

  private byte[] update(Exchange exchange) {
    UpdateCall call = exchange.request(UpdateCall.parser());
    Target target = target(call.getUrn());
    if (target == null) {
      return exchange.forward();
    }
    DiffRequest own = DiffCodec.read(call);
    byte[] bytes =
        exchange.forward(DiffCodec.write(call, own, Enforcement.amend(target.row(), own)));
    if (!call.getPreview() && target.row().identity() != null) {
      JsonNode state = Messages.values(Messages.parse(UpdateReply.parser(), bytes).getState());
      deployment.guard().made(target, state, own.newInputs());
    }
    return bytes;
  }

  private byte[] delete(Exchange exchange) {
    DeleteCall call = exchange.request(DeleteCall.parser());
    JsonNode state = Messages.values(call.getState());
    JsonNode inputs = Messages.values(call.hasOldInputs(), call.getOldInputs());
    Target target = target(call.getUrn());
    if (target != null && deployment.guard().skipsDelete(target, state, inputs)) {
      deployment.warn(call.getUrn(), EraseGuard.WARNING);
      return new byte[0];
    }
    deployment.refuseFor(
        deployment.data().deleting(resource(call.getUrn(), call.getState()), call.getId()));
    Deletion deletion =
        Deletion.of(call.getUrn(), call.getId(), call.hasOldInputs() ? inputs : state);
    deployment.readBack().deleting(deletion);
    try {
      return exchange.forward();
    } finally {
      deployment.readBack().deleted(deletion);
    }
  }

  /** The last chance to read back, for a deployment that failed or whose program is not relayed. */
  private byte[] cancel(Exchange exchange) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Thread reader =
        new Thread(
            () -> {
              deployment.readBack().judge(this::hasCreated);
              done.complete(true);
            },
            "read-back");
    reader.setDaemon(true);
    reader.start();
    done.completeOnTimeout(false, LAST_READS_SECONDS, TimeUnit.SECONDS).join();
    return exchange.forward();
  }

  private boolean hasCreated(NewObject object) {
    return object instanceof CreatedObject created && created.provider().equals(peer);
  }
}
