package dev.overbridge.relay.rpc;

import com.google.protobuf.MessageLite;
import dev.overbridge.relay.rpc.http2.BrokenStreamException;
import dev.overbridge.relay.rpc.http2.BrokenStreamException.Reason;
import dev.overbridge.relay.rpc.http2.Connection;
import dev.overbridge.relay.rpc.http2.Deadline;
import dev.overbridge.relay.rpc.http2.Headers;
import dev.overbridge.relay.rpc.http2.Stream;
import dev.overbridge.relay.rpc.http2.Threads;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A gRPC server on this machine: a plugin, or the engine. It is connected to at its first call. */
public final class Peer implements AutoCloseable {
  /** Pulumi's plugins and its engine listen there, and nowhere else. */
  static final String LOOPBACK = "127.0.0.1";

  /** The header has room for eight digits. */
  private static final long LONGEST_TIMEOUT_MILLIS = 99_999_999;

  /** The answer to a call of one message each way. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy could be large.
  record Reply(@Nullable Headers headers, byte @Nullable [] message, Headers trailers) {
    byte[] messageOrThrow() {
      Statuses.throwIfFailed(trailers);
      return MessageReader.require(message);
    }
  }

  private final int port;

  /** One that the server has said goodbye on stays, until its last call has been answered. */
  private final Set<Connection> connections = ConcurrentHashMap.newKeySet();

  private @Nullable Connection current;
  private boolean closed;

  /** Returns a port of the loopback interface. */
  @SuppressWarnings("AddressSelection") // The runtime's own choice of loopback may be IPv6.
  static InetSocketAddress address(int port) {
    return new InetSocketAddress(LOOPBACK, port);
  }

  public Peer(int port) {
    this.port = port;
  }

  /** Connects to an address as the engine writes it. */
  public static Peer at(String address) {
    return new Peer(Integer.parseInt(address.substring(address.lastIndexOf(':') + 1)));
  }

  /**
   * Makes a call of the relay's own, and throws {@code StatusRuntimeException} if it fails. On a
   * handler's thread, it is cancelled along with the call that is being handled.
   */
  public byte[] call(String method, MessageLite request) {
    return call(headers(method), Deadline.NONE, request);
  }

  public byte[] call(String method, MessageLite request, Duration limit) {
    // Rounded up, so that the time is up here first.
    long millis = Math.min(Math.max(0, limit.toMillis()) + 1, LONGEST_TIMEOUT_MILLIS);
    return call(headers(method).with("grpc-timeout", millis + "m"), Deadline.after(limit), request);
  }

  private byte[] call(Headers headers, Deadline deadline, MessageLite request) {
    return ask(headers, deadline, to -> MessageWriter.write(to, request)).messageOrThrow();
  }

  private Headers headers(String method) {
    return Headers.NONE
        .with(":method", "POST")
        .with(":scheme", "http")
        .with(":path", "/" + method)
        .with(":authority", LOOPBACK + ":" + port)
        .with("content-type", "application/grpc")
        .with("te", "trailers");
  }

  Reply ask(Headers headers, Deadline deadline, Consumer<Stream> writeRequest) {
    try (Stream stream = open(headers, deadline)) {
      writeRequest.accept(stream);
      stream.flush();
      byte[] message = MessageReader.only(stream);
      return new Reply(stream.headers(), message, stream.trailers());
    } catch (BrokenStreamException e) {
      throw Statuses.of(e);
    }
  }

  Stream open(Headers headers, Deadline deadline) {
    Stream stream = connection().open(headers, deadline);
    Caller caller = RelayServer.callerOfThisThread();
    if (caller != null) {
      stream.dependOn(caller.stream());
    }
    return stream;
  }

  private synchronized Connection connection() {
    if (closed) {
      throw new BrokenStreamException(Reason.UNAVAILABLE, "Overbridge has closed the connection.");
    }
    if (current == null || !current.isUsable()) {
      current = connect();
    }
    return current;
  }

  private Connection connect() {
    Socket socket = new Socket(Proxy.NO_PROXY);
    Connection connection = Connection.client(socket);
    try {
      socket.connect(address(port));
      connections.add(connection);
      Threads.start(
          () -> {
            connection.run();
            connections.remove(connection);
          });
      return connection;
    } catch (IOException | OutOfMemoryError e) {
      connection.close();
      throw new BrokenStreamException(
          Reason.UNAVAILABLE,
          "Overbridge could not connect to port " + port + ": " + e.getMessage() + ".");
    }
  }

  /** Drops the connection, until the next call. */
  synchronized void hangUp() {
    connections.forEach(Connection::close);
  }

  @Override
  public synchronized void close() {
    closed = true;
    hangUp();
  }
}
