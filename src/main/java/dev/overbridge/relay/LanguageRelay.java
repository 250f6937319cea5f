package dev.overbridge.relay;

import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.rpc.Service;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.CallbackCall;
import dev.overbridge.relay.wire.PulumiWire.CallbackReply;
import dev.overbridge.relay.wire.PulumiWire.PackagesCall;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.relay.wire.PulumiWire.RunCall;
import dev.overbridge.relay.wire.PulumiWire.RunReply;
import dev.overbridge.relay.wire.PulumiWire.TransformCall;
import dev.overbridge.relay.wire.PulumiWire.TransformReply;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * Relays the calls to a language host, and gives the engine a stack transform. That reaches the
 * replacements about which no provider is asked: {@code --replace}, a taint and a changed provider.
 * It also shows each resource's options, which no provider is told.
 */
record LanguageRelay(Peer peer, Deployment deployment) implements Route {
  private static final String SERVICE = "pulumirpc.LanguageRuntime/";
  private static final String MONITOR = "pulumirpc.ResourceMonitor/";

  @Override
  public @Nullable Handler handler(String method) {
    return switch (method) {
      case SERVICE + "GetRequiredPackages" -> this::requiredPackages;
      case SERVICE + "Run" -> this::run;
      default -> null;
    };
  }

  private byte[] requiredPackages(Exchange exchange) {
    byte[] reply = exchange.forward();
    deployment.requires(
        exchange.request(PackagesCall.parser()).getInfo().getRootDirectory(),
        Messages.parse(PackagesReply.parser(), reply).getPackagesList());
    return reply;
  }

  private byte[] run(Exchange exchange) {
    RunCall call = exchange.request(RunCall.parser());
    deployment.deletes().state().isOf(call.getOrganization(), call.getProject(), call.getStack());
    boolean hasRows = deployment.beginProgram(call.getDryRun());
    try (Peer monitor = Peer.at(call.getMonitorAddress());
        RelayServer callbacks = Service.serve(this::transform)) {
      register(monitor, callbacks, hasRows);
      byte[] bytes = exchange.forward();
      RunReply reply = Messages.parse(RunReply.parser(), bytes);
      if (reply.getError().isEmpty() && !reply.getBail()) {
        deployment.endProgram();
        finishGuarding(monitor);
      }
      return bytes;
    }
  }

  private void register(Peer monitor, RelayServer callbacks, boolean hasRows) {
    Callback callback =
        Callback.newBuilder()
            .setTarget(callbacks.address())
            .setToken("overbridge")
            // The transform never reads a resource's inputs, so they may be any bytes.
            .setAcceptsByteString(true)
            .build();
    try {
      monitor.call(MONITOR + "RegisterStackTransform", callback);
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() != Status.Code.UNIMPLEMENTED) {
        throw e;
      }
      if (hasRows) {
        throw deployment.stop(
            RunRules.NOT_RELAYED
                .finding("This Pulumi has no stack transforms, which the table needs.")
                .withRemedy("Use Pulumi 3.107 or later."));
      }
    }
  }

  /** An empty answer leaves a resource as it is. */
  private byte[] transform(Exchange exchange) {
    TransformCall call =
        Messages.parse(
            TransformCall.parser(), exchange.request(CallbackCall.parser()).getRequest());
    TransformReply.Builder reply = TransformReply.newBuilder();
    ResourceOptions options = call.getOptions();
    deployment.data().registered(call.getParent(), call.getType(), call.getName(), options);
    if (call.getCustom()) {
      deployment.deletes().registered(call.getParent(), call.getType(), call.getName());
    }
    if (call.getCustom()
        && deployment.register(call.getType(), options).deletesFirst()
        && !options.hasDeleteBeforeReplace()) {
      reply.setOptions(options.toBuilder().setDeleteBeforeReplace(true));
    }
    return CallbackReply.newBuilder()
        .setResponse(reply.build().toByteString())
        .build()
        .toByteArray();
  }

  /** The engine keeps its providers until the program has ended, so there is time to mend. */
  private void finishGuarding(Peer monitor) {
    if (deployment.data().isPreview()) {
      return;
    }
    try {
      monitor.call(MONITOR + "SignalAndWaitForShutdown", Callback.getDefaultInstance());
    } catch (StatusRuntimeException expected) {
      // The program has itself waited for the deletes, or the engine is too old to be waited for.
    }
    deployment.deletes().finish(true);
  }
}
