package dev.overbridge.relay.rpc;

import dev.overbridge.plugin.EventLoop;
import dev.overbridge.plugin.Transport;
import io.grpc.Context;
import io.grpc.HandlerRegistry;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerMethodDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioServerSocketChannel;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Serves any gRPC method on a port of the loopback interface, by way of a route. */
public final class RelayServer implements AutoCloseable {
  /** As much as Go's gRPC takes. */
  static final int LARGEST_METADATA = 16 << 20;

  /** Otherwise gRPC logs every closed connection to the terminal, among Pulumi's output. */
  private static final Logger LOG = Logger.getLogger("io.grpc");

  private static final Executor HANDLERS =
      Executors.newCachedThreadPool(new DefaultThreadFactory("relay", true));

  static {
    LOG.setLevel(Level.OFF);
  }

  private final Server server;
  private final int port;

  /**
   * Starts to listen.
   *
   * @param routes gives the route of this server's port. It is asked at each call.
   */
  public RelayServer(IntFunction<Route> routes) {
    ConnectionCounter clients = new ConnectionCounter();
    HandlerRegistry anyMethod =
        new HandlerRegistry() {
          @Override
          public ServerMethodDefinition<?, ?> lookupMethod(
              String method, @Nullable String authority) {
            return ServerMethodDefinition.create(
                Transport.method(MethodType.UNKNOWN, method),
                (call, headers) -> serve(call, headers, clients.use(routes.apply(port()))));
          }
        };
    server =
        NettyServerBuilder.forAddress(Peer.address(0))
            .channelType(NioServerSocketChannel.class)
            .bossEventLoopGroup(EventLoop.shared())
            .workerEventLoopGroup(EventLoop.shared())
            .directExecutor()
            .flowControlWindow(Peer.WINDOW)
            .maxInboundMessageSize(Integer.MAX_VALUE)
            .maxInboundMetadataSize(LARGEST_METADATA)
            .addTransportFilter(clients)
            .fallbackHandlerRegistry(anyMethod)
            .build();
    try {
      port = server.start().getPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return port;
  }

  public String address() {
    return Peer.LOOPBACK + ":" + port;
  }

  private static ServerCall.Listener<byte[]> serve(
      ServerCall<byte[], byte[]> call, Metadata headers, Route route) {
    Route.Handler handler = route.handler(call.getMethodDescriptor().getFullMethodName());
    if (handler == null) {
      return ForwardedCall.open(call, headers, route.peer());
    }
    call.request(1);
    return new ServerCall.Listener<>() {
      @Override
      public void onMessage(byte[] request) {
        Exchange exchange = new Exchange(call, headers, request, route);
        HANDLERS.execute(Context.current().wrap(() -> exchange.answerBy(handler)));
      }
    };
  }

  @Override
  public void close() {
    server.shutdownNow();
  }
}
