package dev.overbridge.plugin;

import dev.overbridge.plugin.ProviderFailure.Kind;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.netty.shaded.io.netty.channel.EventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioDomainSocketChannel;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.stub.ClientCalls;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** The gRPC connection to a running plugin, on the JDK's own sockets. */
final class PluginChannel implements AutoCloseable {
  private static final int LARGEST_MESSAGE = 256 << 20;

  private final ManagedChannel channel;

  PluginChannel(SocketAddress address) {
    // First, as this quiets the warnings that loading the builder would print.
    EventLoopGroup events = EventLoop.shared();
    NettyChannelBuilder builder = NettyChannelBuilder.forAddress(address);
    if (address instanceof UnixDomainSocketAddress) {
      builder
          .channelType(NioDomainSocketChannel.class, UnixDomainSocketAddress.class)
          .withOption(ChannelOption.SO_KEEPALIVE, null);
    } else {
      builder.channelType(NioSocketChannel.class);
    }
    channel =
        builder
            .eventLoopGroup(events)
            .overrideAuthority("localhost")
            .usePlaintext()
            .directExecutor()
            .disableRetry()
            .flowControlWindow(16 << 20)
            .maxInboundMessageSize(LARGEST_MESSAGE)
            .build();
    discardOutput();
  }

  /** A plugin forwards what it prints to this stream, and blocks when nobody reads it. */
  private void discardOutput() {
    ClientCall<byte[], byte[]> call =
        channel.newCall(
            Transport.method(MethodType.SERVER_STREAMING, "plugin.GRPCStdio/StreamStdio"),
            CallOptions.DEFAULT);
    call.start(new ClientCall.Listener<>() {}, new Metadata());
    call.request(Integer.MAX_VALUE);
    call.sendMessage(new byte[0]);
    call.halfClose();
  }

  byte[] call(String method, byte[] request, Duration limit) throws ProviderFailure {
    CallOptions options =
        CallOptions.DEFAULT.withDeadlineAfter(limit.toMillis(), TimeUnit.MILLISECONDS);
    try {
      return ClientCalls.blockingUnaryCall(
          channel, Transport.method(MethodType.UNARY, method), options, request);
    } catch (StatusRuntimeException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("interrupted");
      }
      throw failure(e.getStatus(), limit);
    }
  }

  private static ProviderFailure failure(Status status, Duration limit) {
    Status.Code code = status.getCode();
    // At the deadline the server cancels the call, and that may arrive before our own timer fires.
    if (code == Status.Code.DEADLINE_EXCEEDED || code == Status.Code.CANCELLED) {
      return new ProviderFailure(
          Kind.TIMED_OUT, "did not answer within " + Timeouts.describe(limit));
    } else if (code == Status.Code.UNAVAILABLE || status.getCause() != null) {
      return new ProviderFailure(Kind.CRASHED, "closed the connection");
    }
    String description = status.getDescription();
    return new ProviderFailure(
        Kind.BAD_ANSWER,
        "failed the call: " + (description == null ? code : ProviderText.excerpt(description)));
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }
}
