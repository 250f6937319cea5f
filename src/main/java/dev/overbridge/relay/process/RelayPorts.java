package dev.overbridge.relay.process;

import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * One relay for each running plugin. A few spare ports are listed as files. A stand-in claims one
 * by writing a file, so it never waits on a process that may have been killed.
 */
final class RelayPorts implements AutoCloseable {
  private static final int SPARES = 3;

  /** Gives the route to a plugin. */
  @FunctionalInterface
  interface Routes {
    Route to(Claim claim, Peer plugin) throws IOException;
  }

  private record Line(Claim claim, Route route) {}

  private record Untouched(Peer peer) implements Route {
    @Override
    public @Nullable Handler handler(String method) {
      return null;
    }
  }

  private final Path spare;
  private final Path claimed;
  private final Routes routes;
  private final Map<Integer, RelayServer> servers = new HashMap<>();
  private final Set<Integer> offered = new HashSet<>();
  private final ConcurrentMap<Integer, Line> lines = new ConcurrentHashMap<>();

  RelayPorts(Path run, Routes routes) {
    this.spare = run.resolve("spare");
    this.claimed = run.resolve("claimed");
    this.routes = routes;
  }

  /** Opens ports until enough are spare, and closes those of the plugins that have ended. */
  void tend() throws IOException {
    for (Map.Entry<Integer, Line> line : Map.copyOf(lines).entrySet()) {
      if (!Watchdog.isRunning(line.getValue().claim().pid())) {
        line.getValue().route().peer().close();
        lines.remove(line.getKey());
        close(line.getKey());
      }
    }
    for (int port : List.copyOf(offered)) {
      if (lines.containsKey(port) || Files.exists(file(claimed, port))) {
        offered.remove(port);
        Files.deleteIfExists(file(spare, port));
      }
    }
    while (offered.size() < SPARES) {
      RelayServer server = new RelayServer(this::route);
      servers.put(server.port(), server);
      offered.add(server.port());
    }
    for (int port : offered) {
      if (!Files.exists(file(spare, port))) {
        Files.createFile(file(spare, port));
      }
    }
  }

  private static Path file(Path folder, int port) {
    return folder.resolve(String.valueOf(port));
  }

  private void close(int port) throws IOException {
    RelayServer server = servers.remove(port);
    if (server != null) {
      server.close();
    }
    offered.remove(port);
    Files.deleteIfExists(file(spare, port));
    Files.deleteIfExists(file(claimed, port));
  }

  /** Returns the plugins that were running when last tended, or have been called since. */
  List<Claim> running() {
    return lines.values().stream().map(Line::claim).toList();
  }

  private Route route(int port) {
    return lines.computeIfAbsent(port, this::connect).route();
  }

  private Line connect(int port) {
    try {
      Claim claim = Claim.parse(Files.readAllBytes(file(claimed, port)));
      Peer plugin = new Peer(claim.port());
      // With one overbridge run inside another, a plugin passes this one's stand-ins twice.
      boolean isRelayed = running().stream().anyMatch(other -> other.pid() == claim.pid());
      return new Line(claim, isRelayed ? new Untouched(plugin) : routes.to(claim, plugin));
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
