package dev.overbridge.relay.process;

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
  static void serve(ServerSocket socket, String name, Server server) {
    background(
        name,
        () -> {
          try {
            while (true) {
              Socket client = socket.accept();
              background(name, () -> serve(client, server));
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

  static void background(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }
}
