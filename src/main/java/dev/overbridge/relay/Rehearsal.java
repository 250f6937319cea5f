package dev.overbridge.relay;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.Supervisor;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.rpc.Service;
import dev.overbridge.relay.rpc.http2.Threads;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.ConfigureCall;
import dev.overbridge.relay.wire.PulumiWire.CreateCall;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply;
import dev.overbridge.relay.wire.PulumiWire.RegisterCall;
import dev.overbridge.relay.wire.PulumiWire.RunCall;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Plays a made-up deployment through relays of its own, in the roles of the engine, the program and
 * the provider. Java then loads and links the relay's code while Pulumi is starting, and not while
 * it waits for each answer. It shares no state with a real deployment, and starts no process.
 */
final class Rehearsal implements AutoCloseable {
  private static final String PLUGIN = "rehearsal";
  private static final String TYPE = "rehearsal:index/secret:Secret";
  private static final String URN = "urn:pulumi:stack::project::";
  private static final String PROVIDER = URN + "pulumi:providers:rehearsal::default";
  private static final String TABLE =
      """
      version: 1
      resources:
        rehearsal_secret: {deleteBeforeReplace: true, identity: [name]}
      """;
  private static final String SCHEMA =
      """
      {"name": "rehearsal", "resources": {"rehearsal:index/secret:Secret": {
        "description": "A secret.",
        "requiredInputs": ["name"],
        "inputProperties": {
          "name": {"type": "string", "description": "Its name.", "willReplaceOnChanges": true},
          "value": {"type": "string", "secret": true, "willReplaceOnChanges": true}}}}}
      """;

  private final PulumiProcess pulumi;
  private final Deployments deployments;

  /** Taken while it plays. */
  private final Semaphore stage = new Semaphore(1);

  Rehearsal(Supervisor supervisor, Analyses analyses) {
    pulumi = supervisor.imaginaryPulumi();
    // The watchdog gets no order, as no object is changed.
    deployments =
        new Deployments(
            unused ->
                new ProviderModels(
                    Table.read(Content.of(PLUGIN, TABLE), List::of),
                    new MadeUpPackage(),
                    new Unheard(analyses)),
            new PluginSchemas(pulumi.directory()),
            supervisor.watchdog());
  }

  /** Plays on another thread. */
  void start() {
    stage.acquireUninterruptibly();
    Threads.startOrRun(
        () -> {
          try {
            play();
          } catch (RuntimeException | OutOfMemoryError expected) {
            // The real deployment is then only slower.
          } finally {
            stage.release();
          }
        });
  }

  void play() {
    try (RelayServer behind = Service.serve(Rehearsal::answer);
        Peer peer = new Peer(behind.port());
        RelayServer providerRelay = relay(false, peer);
        Peer provider = new Peer(providerRelay.port());
        RelayServer hostRelay = relay(true, peer);
        Peer host = new Peer(hostRelay.port());
        Deployment deployment = deployments.all().get(0);
        Peer monitor = Peer.at(deployment.monitorFor(behind.address()))) {
      RunCall run = RunCall.newBuilder().setMonitorAddress(behind.address()).build();
      host.call(LanguageRelay.SERVICE + "GetPluginInfo", RunCall.getDefaultInstance());
      host.call(LanguageRelay.SERVICE + "GetRequiredPackages", RunCall.getDefaultInstance());
      host.call(LanguageRelay.SERVICE + "Run", run);
      call(provider, "CheckConfig", CheckCall.newBuilder().setUrn(PROVIDER).build());
      call(provider, "Configure", ConfigureCall.newBuilder().setArgs(values("", "")).build());
      // More resources would have Java compile the code too, but cost more time than they save.
      register(monitor, provider, "r0");
      call(provider, "Cancel", RunCall.getDefaultInstance());
    }
  }

  /** Returns once its ports are closed. */
  @Override
  public void close() {
    stage.acquireUninterruptibly();
  }

  private RelayServer relay(boolean isLanguage, Peer peer) {
    Route route =
        deployments.to(
            new PluginLaunch(pulumi, isLanguage, PLUGIN, pulumi.directory(), "", ""), peer);
    return new RelayServer(port -> route);
  }

  /** A replacement, as that has every call that a resource gets in a preview. */
  private static void register(Peer monitor, Peer provider, String name) {
    String urn = URN + TYPE + "::" + name;
    ByteString olds = values(name, "old");
    ByteString news = values(name, "new");
    RegisterCall.Builder register = RegisterCall.newBuilder().setType(TYPE).setName(name);
    register.setCustom(true).setInputs(news).setProvider(PROVIDER + "::id");
    DiffCall.Builder diff = DiffCall.newBuilder().setUrn(urn).setId(name);
    diff.setState(olds).setOldInputs(olds).setNews(news);

    monitor.call(MonitorRelay.SERVICE + "RegisterResource", register.build());
    call(provider, "Check", CheckCall.newBuilder().setUrn(urn).setOlds(olds).setNews(news).build());
    call(provider, "Diff", diff.build());
    call(provider, "Check", CheckCall.newBuilder().setUrn(urn).setNews(news).build());
    call(provider, "Create", CreateCall.newBuilder().setUrn(urn).setPreview(true).build());
  }

  private static void call(Peer provider, String method, MessageLite request) {
    provider.call(ProviderRelay.SERVICE + method, request);
  }

  private static ByteString values(String name, String value) {
    ObjectNode values = Values.object().put("name", name).put("value", value);
    values.putArray(Values.DEFAULTS);
    return Messages.struct(values);
  }

  private static byte[] answer(Exchange exchange) {
    return switch (exchange.method()) {
      case ProviderRelay.SERVICE + "Diff" ->
          DiffReply.newBuilder()
              .setChanges(DiffReply.Changes.SOME)
              .addDiffs("value")
              .addReplaces("value")
              .putDetailedDiff("value", DiffReply.Entry.newBuilder().setKind(5).build())
              .build()
              .toByteArray();
      case LanguageRelay.SERVICE + "GetRequiredPackages" ->
          PackagesReply.newBuilder()
              .addPackages(PackagesReply.Needed.newBuilder().setName(PLUGIN).setKind("resource"))
              .build()
              .toByteArray();
      default -> new byte[0];
    };
  }

  private static final class MadeUpPackage implements PackageSource {
    @Override
    public Set<String> prefixes(PluginPackage plugin) {
      return Set.of(PLUGIN);
    }

    @Override
    public TerraformNames names(PluginPackage plugin) {
      return new TerraformNames(
          new PulumiSchema(JsonDocument.parse(Content.of(PLUGIN, SCHEMA))), BridgeMetadata.NONE);
    }

    @Override
    public boolean forget(PluginPackage plugin) {
      return false;
    }
  }

  /** Keeps the run's caller from hearing of the made-up package. */
  private record Unheard(Analyses real) implements Analyses {
    @Override
    public Behaviour model(
        TerraformNames names, ResolvedTable rows, String plugin, byte[] parameters) {
      return real.model(names, rows, plugin, parameters);
    }

    @Override
    public List<Finding> harmfulRows(Behaviour model) {
      return real.harmfulRows(model);
    }
  }
}
