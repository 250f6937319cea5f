package dev.overbridge.relay;

import dev.overbridge.enforce.SecretMarks;
import dev.overbridge.relay.process.Refusals;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.Alias;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.GetCall;
import dev.overbridge.relay.wire.PulumiWire.InvokeCall;
import dev.overbridge.relay.wire.PulumiWire.PackageCall;
import dev.overbridge.relay.wire.PulumiWire.PackageReply;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.RegisterCall;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * Relays a program's calls to the engine. That shows each resource's options, which no provider is
 * told. It also reaches the replacements about which no provider is asked: {@code --replace}, a
 * taint and a changed provider.
 */
final class MonitorRelay implements Route, AutoCloseable {
  static final String SERVICE = "pulumirpc.ResourceMonitor/";

  /**
   * A Node.js program registers all that it can at once, and each call lasts until its step has.
   */
  private static final String REGISTER = SERVICE + "RegisterResource";

  private final Peer peer;
  private final Deployment deployment;
  private final ProgramTransforms transforms;
  private final RelayServer server;
  private final boolean hasSdk;

  MonitorRelay(String address, Deployment deployment, boolean hasSdk) {
    this.hasSdk = hasSdk;
    this.peer = Peer.at(address);
    this.deployment = deployment;
    this.transforms = new ProgramTransforms(deployment.data());
    this.server = new RelayServer(port -> this, REGISTER);
  }

  String address() {
    return server.address();
  }

  @Override
  public Peer peer() {
    return peer;
  }

  @Override
  public @Nullable Handler handler(String method) {
    return switch (method) {
      case REGISTER -> this::registerResource;
      case SERVICE + "RegisterPackage" -> this::registerPackage;
      case SERVICE + "RegisterStackTransform" ->
          exchange -> exchange.forward(transforms.relayed(exchange.request(Callback.parser())));
      case SERVICE + "SignalAndWaitForShutdown" ->
          exchange -> {
            deployment.owners().programEnds(true);
            return exchange.passOn();
          };
      case SERVICE + "Invoke" -> this::invoke;
      case SERVICE + "ReadResource" -> this::get;
      default -> null;
    };
  }

  private byte[] registerResource(Exchange exchange) {
    RegisterCall call = exchange.request(RegisterCall.parser());
    String provider = call.getProvider();
    if (provider.isEmpty()) {
      provider = call.getProvidersOrDefault(ProgramPackages.packageOf(call.getType()), "");
    }
    Needed plugin = null;
    if (call.getCustom() || call.getRemote()) {
      Needed.Builder named = Needed.newBuilder().setVersion(call.getVersion());
      named.setServer(call.getServer()).putAllChecksums(call.getChecksumsMap());
      plugin = deployment.uses(call.getType(), call.getPackageRef(), named, provider);
      deployment.refuseFor(
          Refusals.ofLocalProvider(
              deployment.pulumi(),
              plugin.getName(),
              plugin.getVersion(),
              call.getEnvVarMappingsCount() > 0));
    }
    Row row = Row.NONE;
    if (plugin != null && call.getCustom()) {
      row = deployment.row(call.getType(), plugin, provider, call.getInputs());
      deployment.owners().registered(call.getParent(), call.getType(), call.getName());
      deployment.deletes().registered(call.getParent(), call.getType(), call.getName());
    }
    boolean hasOption = call.getDeleteBeforeReplaceDefined() || call.getDeleteBeforeReplace();
    if (!hasSdk && !row.isEmpty()) {
      deployment.registeredWithNoSdk(call);
    }
    transforms.registered(call, row, hasOption);
    deployment.data().registered(call.getParent(), call.getType(), call.getName(), options(call));

    Needed loaded = call.getCustom() && provider.isEmpty() ? plugin : null;
    return exchange.passOnLater(
        call.getTransformsCount() == 0 ? null : withTransformsRelayed(call).build(),
        addedBy(row, call, hasOption),
        () -> {
          if (loaded != null) {
            deployment.confirmRelayed(call.getType(), loaded);
          }
        });
  }

  /** Returns only the options that a row adds to a registration. */
  private static RegisterCall addedBy(Row row, RegisterCall call, boolean hasOption) {
    RegisterCall.Builder added = RegisterCall.newBuilder();
    if (row.deletesFirst() && !hasOption) {
      added.setDeleteBeforeReplace(true).setDeleteBeforeReplaceDefined(true);
    }
    for (String token : row.aliases()) {
      added.addAliases(Alias.newBuilder().setSpec(Alias.Spec.newBuilder().setType(token)));
    }
    // No provider is asked for the outputs of a resource that is unchanged.
    for (String output : SecretMarks.outputs(row)) {
      if (!call.getAdditionalSecretOutputsList().contains(output)) {
        added.addAdditionalSecretOutputs(output);
      }
    }
    return added.build();
  }

  private RegisterCall.Builder withTransformsRelayed(RegisterCall call) {
    RegisterCall.Builder amended = call.toBuilder();
    for (int i = 0; i < call.getTransformsCount(); i++) {
      amended.setTransforms(i, transforms.relayed(call.getTransforms(i)));
    }
    return amended;
  }

  private static ResourceOptions options(RegisterCall call) {
    ResourceOptions.Builder options =
        ResourceOptions.newBuilder().setDeletedWith(call.getDeletedWith());
    if (call.hasRetainOnDelete()) {
      options.setRetainOnDelete(call.getRetainOnDelete());
    }
    if (call.getDeleteBeforeReplaceDefined() || call.getDeleteBeforeReplace()) {
      options.setDeleteBeforeReplace(call.getDeleteBeforeReplace());
    }
    return options.build();
  }

  private byte[] registerPackage(Exchange exchange) {
    PackageCall call = exchange.request(PackageCall.parser());
    Needed.Builder plugin = Needed.newBuilder().setName(call.getName());
    plugin.setVersion(call.getVersion()).setServer(call.getServer());
    plugin.putAllChecksums(call.getChecksumsMap());
    if (call.hasParameterization()) {
      plugin.setParameterization(call.getParameterization());
    }
    byte[] reply = exchange.forward();
    deployment
        .packages()
        .named(Messages.parse(PackageReply.parser(), reply).getRef(), plugin.build());
    return reply;
  }

  private byte[] invoke(Exchange exchange) {
    InvokeCall call = exchange.request(InvokeCall.parser());
    Needed.Builder named = Needed.newBuilder().setVersion(call.getVersion());
    named.setServer(call.getServer()).putAllChecksums(call.getChecksumsMap());
    deployment.uses(call.getToken(), call.getPackageRef(), named, call.getProvider());
    return exchange.passOn();
  }

  private byte[] get(Exchange exchange) {
    GetCall call = exchange.request(GetCall.parser());
    Needed.Builder named = Needed.newBuilder().setVersion(call.getVersion());
    named.setServer(call.getServer()).putAllChecksums(call.getChecksumsMap());
    deployment.uses(call.getType(), call.getPackageRef(), named, call.getProvider());
    return exchange.passOn();
  }

  @Override
  public void close() {
    server.close();
    transforms.close();
    peer.close();
  }
}
