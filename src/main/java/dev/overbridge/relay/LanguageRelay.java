package dev.overbridge.relay;

import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply;
import dev.overbridge.relay.wire.PulumiWire.RunCall;
import dev.overbridge.relay.wire.PulumiWire.RunReply;
import io.grpc.StatusRuntimeException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Relays the calls to a language host. The program that it runs gets a relay in place of the
 * engine's resource monitor, and each provider that it runs from source gets one too.
 *
 * @param deployment gives the one that a call belongs to
 */
record LanguageRelay(
    Peer peer, Supplier<Deployment> deployment, SourcePlugins sources, boolean isYaml)
    implements Route {
  static final String SERVICE = "pulumirpc.LanguageRuntime/";

  @Override
  public @Nullable Handler handler(String method) {
    return switch (method) {
      case SERVICE + "GetRequiredPackages", SERVICE + "GetRequiredPlugins" -> this::required;
      case SERVICE + "Run" -> this::run;
      case SERVICE + "RunPlugin" -> sources::run;
      default -> null;
    };
  }

  private byte[] required(Exchange exchange) {
    byte[] reply = exchange.forward();
    deployment.get().requires(Messages.parse(PackagesReply.parser(), reply).getPackagesList());
    return reply;
  }

  private byte[] run(Exchange exchange) {
    RunCall call = exchange.request(RunCall.parser());
    Deployment own = deployment.get();
    own.deletes().state().isOf(call.getOrganization(), call.getProject(), call.getStack());
    own.beginProgram(call.getDryRun());
    String relayed =
        isYaml
            ? own.monitorForYaml(call.getMonitorAddress())
            : own.monitorFor(call.getMonitorAddress());
    byte[] bytes = exchange.forward(call.toBuilder().setMonitorAddress(relayed).build());
    RunReply reply = Messages.parse(RunReply.parser(), bytes);
    boolean succeeded = reply.getError().isEmpty() && !reply.getBail();
    own.owners().programEnds(succeeded);
    if (succeeded) {
      own.showLossesOfPreview();
      if (!own.data().isPreview()) {
        awaitDeletes(call.getMonitorAddress());
        own.deletes().finish(true);
      }
    }
    return bytes;
  }

  /** The engine keeps its providers until the program has ended, so there is time to mend. */
  private static void awaitDeletes(String monitorAddress) {
    try (Peer monitor = Peer.at(monitorAddress)) {
      monitor.call(
          MonitorRelay.SERVICE + "SignalAndWaitForShutdown", Callback.getDefaultInstance());
    } catch (StatusRuntimeException expected) {
      // The program has itself waited for the deletes.
    }
  }
}
