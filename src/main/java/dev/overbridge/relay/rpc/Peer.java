package dev.overbridge.relay.rpc;

import com.google.protobuf.MessageLite;
import dev.overbridge.plugin.EventLoop;
import dev.overbridge.plugin.Transport;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.stub.ClientCalls;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A gRPC server on this machine: a plugin, or the engine. */
public final class Peer implements AutoCloseable {
  /** Pulumi's plugins and its engine listen there, and nowhere else. */
  static final String LOOPBACK = "127.0.0.1";

  static final int WINDOW = 4 << 20;

  private final int port;
  private ManagedChannel channel;
  private boolean closed;

  /** Returns a port of the loopback interface. */
  @SuppressWarnings("AddressSelection") // The runtime's own choice of loopback may be IPv6.
  static InetSocketAddress address(int port) {
    return new InetSocketAddress(LOOPBACK, port);
  }

  public Peer(int port) {
    this.port = port;
    channel = channelTo(port);
  }

  /** It connects at its first call. Its limits are high, as trailers can hold a whole state. */
  private static ManagedChannel channelTo(int port) {
    return NettyChannelBuilder.forAddress(address(port))
        .channelType(NioSocketChannel.class)
        .eventLoopGroup(EventLoop.shared())
        .usePlaintext()
        .directExecutor()
        .disableRetry()
        .flowControlWindow(WINDOW)
        .maxInboundMessageSize(Integer.MAX_VALUE)
        .maxInboundMetadataSize(RelayServer.LARGEST_METADATA)
        .build();
  }

  /** Connects to an address as the engine writes it. */
  public static Peer at(String address) {
    return new Peer(Integer.parseInt(address.substring(address.lastIndexOf(':') + 1)));
  }

  /** Makes a call of the relay's own, and throws {@code StatusRuntimeException} if it fails. */
  public byte[] call(String method, MessageLite request) {
    return call(method, request, CallOptions.DEFAULT);
  }

  public byte[] call(String method, MessageLite request, Duration limit) {
    return call(
        method,
        request,
        CallOptions.DEFAULT.withDeadlineAfter(limit.toMillis(), TimeUnit.MILLISECONDS));
  }

  private byte[] call(String method, MessageLite request, CallOptions options) {
    return ClientCalls.blockingUnaryCall(
        channel(), Transport.method(MethodType.UNARY, method), options, request.toByteArray());
  }

  synchronized Channel channel() {
    if (channel.isShutdown() && !closed) {
      channel = channelTo(port);
    }
    return channel;
  }

  /** Drops the connection, until the next call. */
  synchronized void hangUp() {
    channel.shutdownNow();
  }

  @Override
  public synchronized void close() {
    closed = true;
    hangUp();
  }
}
