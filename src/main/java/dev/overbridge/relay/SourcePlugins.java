package dev.overbridge.relay;

import com.google.protobuf.ByteString;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.process.Relays;
import dev.overbridge.relay.process.WantedPlugin;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.wire.PulumiWire.ProgramInfo;
import dev.overbridge.relay.wire.PulumiWire.RunPluginCall;
import dev.overbridge.relay.wire.PulumiWire.RunPluginReply;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Relays the providers that a language host runs from source, as a PulumiPlugin.yaml has it do. The
 * host streams what the plugin prints, and the first line is its port.
 */
record SourcePlugins(PulumiProcess pulumi, Relays relays) {

  byte[] run(Exchange exchange) {
    RunPluginCall call = exchange.request(RunPluginCall.parser());
    Path folder = pulumi.behind(Path.of(call.getInfo().getProgramDirectory()));
    ProgramInfo.Builder info = call.getInfo().toBuilder().setProgramDirectory(folder.toString());
    info.setRootDirectory(pulumi.behind(Path.of(info.getRootDirectory())).toString());
    List<String> environment = pulumi.ownEnvironment(call.getEnvList());
    RunPluginCall own = call.toBuilder().setInfo(info).clearEnv().addAllEnv(environment).build();
    String engine = call.getArgsCount() == 0 ? "" : call.getArgs(call.getArgsCount() - 1);
    if (!List.of("", WantedPlugin.RESOURCE).contains(call.getKind())
        || !engine.startsWith("127.0.0.1:")) {
      return exchange.forwardStream(own, reply -> reply);
    }
    String name = pulumi.plugins().nameAt(folder);
    Path binary = folder.resolve("pulumi-resource-" + name);
    String checksum = String.valueOf(environment.hashCode());
    try (PortSwap swap =
        new PortSwap(new PluginLaunch(pulumi, false, name, binary, engine, checksum))) {
      return exchange.forwardStream(own, swap::edit);
    }
  }

  private final class PortSwap implements AutoCloseable {
    private final PluginLaunch launch;
    private ByteString held = ByteString.EMPTY;
    private @Nullable Peer plugin;
    private @Nullable RelayServer relay;

    PortSwap(PluginLaunch launch) {
      this.launch = launch;
    }

    byte[] edit(byte[] message) {
      RunPluginReply reply = Messages.parse(RunPluginReply.parser(), message);
      if (relay != null || !reply.hasStdout()) {
        return message;
      }
      held = held.concat(reply.getStdout());
      int end = held.toString(StandardCharsets.ISO_8859_1).indexOf('\n');
      ByteString passed =
          end < 0 ? ByteString.EMPTY : swapped(held.substring(0, end)).concat(held.substring(end));
      return reply.toBuilder().setStdout(passed).build().toByteArray();
    }

    private ByteString swapped(ByteString line) {
      // A progress indicator may come before the port, as escape codes that end in a backslash.
      String port = line.toStringUtf8().replaceFirst("(?s).*\\\\", "").strip();
      if (!port.matches("\\d{1,5}")) {
        return ByteString.copyFromUtf8("not a port: ").concat(line);
      }
      plugin = new Peer(Integer.parseInt(port));
      Route route = relays.to(launch, plugin);
      relay = new RelayServer(own -> route);
      return ByteString.copyFromUtf8(String.valueOf(relay.port()));
    }

    @Override
    public void close() {
      if (relay != null && plugin != null) {
        relay.close();
        plugin.close();
      }
    }
  }
}
