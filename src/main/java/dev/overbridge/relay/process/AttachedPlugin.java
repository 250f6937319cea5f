package dev.overbridge.relay.process;

import dev.overbridge.relay.process.ProjectFile.LocalPlugin;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import dev.overbridge.relay.rpc.http2.Threads;
import dev.overbridge.relay.wire.PulumiWire.HandshakeCall;
import dev.overbridge.stack.Projects;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A plugin whose path is in Pulumi.yaml. No stand-in can be put at that path. So Pulumi is told to
 * attach to a port of Overbridge's instead, and each connection to it gets a process of its own.
 */
final class AttachedPlugin implements AutoCloseable {
  private final LocalPlugin plugin;
  private final PulumiProcess pulumi;
  private final Relays relays;
  private final ServerSocket socket = Sockets.listen();
  private final Set<Instance> instances = ConcurrentHashMap.newKeySet();

  AttachedPlugin(LocalPlugin plugin, PulumiProcess pulumi, Relays relays) throws IOException {
    this.plugin = plugin;
    this.pulumi = pulumi;
    this.relays = relays;
    Sockets.serve(socket, this::connect);
  }

  /** Returns its entry in PULUMI_DEBUG_PROVIDERS or PULUMI_DEBUG_LANGUAGES. */
  String entry() {
    return plugin.name() + ":" + socket.getLocalPort();
  }

  /** A relay has one route to a port, so each connection is piped to a relay of its own. */
  private void connect(Socket engine) throws IOException {
    Instance instance = new Instance();
    instances.add(instance);
    try (RelayServer server = new RelayServer(port -> instance);
        Socket relay = new Socket(Sockets.loopback(), server.port())) {
      engine.setTcpNoDelay(true);
      relay.setTcpNoDelay(true);
      Threads.start(
          () ->
              Sockets.serve(engine, to -> relay.getInputStream().transferTo(to.getOutputStream())));
      engine.getInputStream().transferTo(relay.getOutputStream());
    } finally {
      instance.close();
      instances.remove(instance);
    }
  }

  private StatusRuntimeException refusal(Obstacle obstacle) {
    pulumi.refuse(obstacle);
    return Status.FAILED_PRECONDITION
        .withDescription("overbridge run stopped this: " + obstacle.problem())
        .asRuntimeException();
  }

  private final class Instance implements Route {
    private volatile @Nullable PluginProcess process;
    private volatile @Nullable Route relay;
    private volatile boolean crashed;

    @Override
    public Peer peer() {
      return Objects.requireNonNull(process).peer();
    }

    @Override
    public void hangUp() {}

    @Override
    public @Nullable Handler handler(String method) {
      Route started = relay;
      if (started == null) {
        return method.endsWith("/Handshake")
            ? this::start
            : exchange -> {
              throw refusal(Refusals.reconnected(plugin));
            };
      }
      // The plugin has had the engine's address as an argument.
      return method.endsWith("/Attach") ? exchange -> new byte[0] : started.handler(method);
    }

    /** The first call is a Handshake, which has the engine's address. */
    private byte[] start(Exchange exchange) {
      if (pulumi.mayHaveUnseenVariables()) {
        throw refusal(Refusals.unseenVariables(plugin));
      }
      HandshakeCall call = exchange.request(HandshakeCall.parser());
      String engine = call.getEngineAddress();
      boolean isLanguage = plugin.kind().equals(StandIns.LANGUAGE);
      try {
        ProcessBuilder builder = pulumi.builder();
        builder.directory(Projects.root(pulumi.directory()).toFile());
        process = new PluginProcess(builder, plugin.binary(), engine, this::show);
      } catch (IOException e) {
        throw Status.FAILED_PRECONDITION
            .withDescription(plugin.binary() + " did not start: " + e.getMessage())
            .asRuntimeException();
      }
      relay =
          relays.to(
              new PluginLaunch(pulumi, isLanguage, plugin.name(), plugin.binary(), engine, ""),
              peer());
      String folder = plugin.folder().toString();
      // A language host that Pulumi starts gets no Handshake.
      return isLanguage
          ? new byte[0]
          : exchange.forward(
              call.toBuilder().setRootDirectory(folder).setProgramDirectory(folder).build());
    }

    /** Pulumi shows what a provider prints only if it crashes, and what a host prints always. */
    private void show(String line) {
      crashed = crashed || line.startsWith("panic: ") || line.startsWith("fatal error: ");
      if (crashed || plugin.kind().equals(StandIns.LANGUAGE)) {
        System.err.println(line);
      }
    }

    void close() {
      PluginProcess running = process;
      if (running != null) {
        running.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
    instances.forEach(Instance::close);
  }
}
