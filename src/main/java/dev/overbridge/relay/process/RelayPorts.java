package dev.overbridge.relay.process;

import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;

/**
 * One relay for each running plugin. A few spare ports are listed as files. A stand-in claims one
 * by writing a file, so it never waits on a process that may have been killed.
 */
final class RelayPorts implements AutoCloseable {
  private static final int SPARES = 3;

  private record Line(PluginLaunch launch, Route route) {}

  private final Path spare;
  private final Path claimed;
  private final BiFunction<PluginLaunch, Peer, Route> routes;
  private final Map<Integer, RelayServer> servers = new HashMap<>();
  private final ConcurrentMap<Integer, Line> lines = new ConcurrentHashMap<>();

  RelayPorts(Path run, BiFunction<PluginLaunch, Peer, Route> routes) throws IOException {
    this.spare = Files.createDirectory(run.resolve("spare"));
    this.claimed = Files.createDirectory(run.resolve("claimed"));
    this.routes = routes;
  }

  /** Opens ports until enough are spare, and closes those of the plugins that have ended. */
  void tend() throws IOException {
    for (Map.Entry<Integer, Line> line : Map.copyOf(lines).entrySet()) {
      if (!Watchdog.isRunning(line.getValue().launch().pid())) {
        line.getValue().route().peer().close();
        lines.remove(line.getKey());
        close(line.getKey());
      }
    }
    // A plugin may have claimed a port, and ended before any call.
    for (Path port : Folders.list(spare)) {
      if (Files.exists(claimed.resolve(Folders.name(port)))) {
        Files.delete(port);
      }
    }
    for (int count = Folders.list(spare).size(); count < SPARES; count++) {
      RelayServer server = new RelayServer(this::route);
      servers.put(server.port(), server);
      Files.createFile(spare.resolve(String.valueOf(server.port())));
    }
  }

  private void close(int port) throws IOException {
    RelayServer server = servers.remove(port);
    if (server != null) {
      server.close();
    }
    Files.deleteIfExists(spare.resolve(String.valueOf(port)));
    Files.deleteIfExists(claimed.resolve(String.valueOf(port)));
  }

  /** Returns the plugins that were running when last tended, or have been called since. */
  List<PluginLaunch> running() {
    return lines.values().stream().map(Line::launch).toList();
  }

  private Route route(int port) {
    return lines.computeIfAbsent(port, this::connect).route();
  }

  private Line connect(int port) {
    try {
      byte[] claim = Files.readAllBytes(claimed.resolve(String.valueOf(port)));
      PluginLaunch launch = PluginLaunch.parse(new String(claim, StandardCharsets.UTF_8));
      return new Line(launch, routes.apply(launch, new Peer(launch.port())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    servers.values().forEach(RelayServer::close);
    lines.values().forEach(line -> line.route().peer().close());
  }
}
