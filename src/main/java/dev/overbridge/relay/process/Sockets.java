package dev.overbridge.relay.process;

import dev.overbridge.relay.rpc.http2.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Plain connections on the loopback interface, each with a thread of its own. */
final class Sockets {
  /** Serves a connection, which is closed afterwards. */
  @FunctionalInterface
  interface Server {
    void serve(Socket client) throws IOException;
  }

  private Sockets() {}

  static ServerSocket listen() throws IOException {
    return new ServerSocket(0, 0, loopback());
  }

  /** The runtime's own choice of loopback may be IPv6, which Pulumi does not use. */
  static InetAddress loopback() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  /** Accepts connections until the socket is closed. */
  static void serve(ServerSocket socket, Server server) {
    Threads.start(
        () -> {
          try {
            while (true) {
              Socket client = socket.accept();
              Threads.start(() -> serve(client, server));
            }
          } catch (IOException expected) {
            // The run is over.
          }
        });
  }

  static void serve(Socket client, Server server) {
    try (client) {
      server.serve(client);
    } catch (IOException | UncheckedIOException expected) {
      // The other side has gone.
    }
  }
}
