package dev.overbridge.relay.rpc;

import dev.overbridge.relay.rpc.http2.Connection;
import dev.overbridge.relay.rpc.http2.Stream;
import dev.overbridge.relay.rpc.http2.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Serves any gRPC method on a port of the loopback interface, by way of a route. Each call has a
 * thread of its own, and whatever goes wrong there fails that call alone.
 */
public final class RelayServer implements AutoCloseable {
  private static final int BACKLOG = 128;
  private static final int QUEUE_THREADS = 4;
  private static final long RETRY_DELAY = TimeUnit.MILLISECONDS.toNanos(50);
  private static final ThreadLocal<Caller> CALLER = new ThreadLocal<>();

  private final IntFunction<Route> routes;
  private final @Nullable String queuedMethod;
  private final Executor queue = Threads.queue(QUEUE_THREADS);
  private final ServerSocket listener;
  private final Set<Connection> clients = new HashSet<>();
  private volatile @Nullable Route used;

  /**
   * Starts to listen.
   *
   * @param routes gives the route of this server's port. It is asked at each call, and may block.
   */
  public RelayServer(IntFunction<Route> routes) {
    this(routes, null);
  }

  /**
   * @param queuedMethod one of which thousands of calls may be open at once. They share a few
   *     threads, so its handler must use {@link Exchange#passOnLater}.
   */
  public RelayServer(IntFunction<Route> routes, @Nullable String queuedMethod) {
    this.queuedMethod = queuedMethod;
    this.routes = routes;
    try {
      listener = new ServerSocket(0, BACKLOG, Peer.address(0).getAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Threads.start(this::listen);
  }

  public int port() {
    return listener.getLocalPort();
  }

  public String address() {
    return Peer.LOOPBACK + ":" + port();
  }

  /** Returns the call that the current thread is serving, if any. */
  static @Nullable Caller callerOfThisThread() {
    return CALLER.get();
  }

  private void listen() {
    while (!listener.isClosed()) {
      try {
        admit(Connection.server(listener.accept(), this::accept));
      } catch (IOException | OutOfMemoryError e) {
        // Unless the server has been closed, descriptors or threads have run out for the moment.
        LockSupport.parkNanos(RETRY_DELAY);
      }
    }
  }

  private synchronized void admit(Connection client) {
    try {
      if (!listener.isClosed()) {
        Threads.start(
            () -> {
              client.run();
              left(client);
            });
        clients.add(client);
      }
    } finally {
      if (!clients.contains(client)) {
        client.close();
      }
    }
  }

  private synchronized void left(Connection client) {
    clients.remove(client);
    Route route = used;
    if (clients.isEmpty() && route != null) {
      route.hangUp();
    }
  }

  private void accept(Stream stream) {
    Caller caller = new Caller(stream);
    start(caller, () -> begin(caller));
  }

  /** Runs a part of a call. The part returns whether another one is to follow. */
  private void start(Caller caller, BooleanSupplier part) {
    Executor threads = caller.method().equals(queuedMethod) ? queue : Threads::start;
    try {
      threads.execute(() -> serve(caller, part));
    } catch (OutOfMemoryError e) {
      caller.end(Statuses.trailers(e));
    }
  }

  private static void serve(Caller caller, BooleanSupplier part) {
    CALLER.set(caller);
    boolean goesOn = false;
    try {
      goesOn = part.getAsBoolean();
    } catch (RuntimeException | Error e) {
      caller.end(Statuses.trailers(e));
    } finally {
      CALLER.remove();
      if (!goesOn) {
        // If even the error could not be sent, the caller must still not wait for ever.
        caller.stream().close();
      }
    }
  }

  private boolean begin(Caller caller) {
    Route route = routes.apply(port());
    used = route;
    Route.Handler handler = route.handler(caller.method());
    if (handler == null) {
      ForwardedCall.pass(caller, route.peer());
      return false;
    }
    return answer(caller, new Exchange(caller, route), handler);
  }

  private boolean answer(Caller caller, Exchange exchange, Route.Handler handler) {
    exchange.answerBy(handler);
    Exchange.Rest rest = exchange.rest();
    if (rest != null) {
      rest.callee().whenBulk(() -> start(caller, () -> answer(caller, exchange, rest.handler())));
    }
    return rest != null;
  }

  @Override
  public synchronized void close() {
    try {
      listener.close();
    } catch (IOException expected) {
      // Nothing more can be done with it.
    }
    clients.forEach(Connection::close);
  }
}
