package dev.overbridge.plugin;

import io.grpc.KnownLength;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.netty.shaded.io.netty.channel.EventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.MultiThreadIoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** What every gRPC connection shares: one thread, and messages that stay bytes. */
public final class Transport {
  /**
   * Netty warns, with a stack trace, when there is no network: the safest way to run a provider.
   */
  private static final List<Logger> NETWORK_WARNINGS =
      List.of(
          Logger.getLogger("io.grpc.netty.shaded.io.netty.util.NetUtilInitializations"),
          Logger.getLogger("io.grpc.netty.shaded.io.netty.util.internal.MacAddressUtil"));

  static {
    NETWORK_WARNINGS.forEach(logger -> logger.setLevel(Level.SEVERE));
  }

  /** One daemon thread serves every connection, so that a restart costs no more than a socket. */
  public static final EventLoopGroup EVENTS =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("provider-io", true), NioIoHandler.newFactory());

  private static final MethodDescriptor.Marshaller<byte[]> BYTES =
      new MethodDescriptor.Marshaller<>() {
        @Override
        public InputStream stream(byte[] message) {
          return new SizedStream(message);
        }

        @Override
        public byte[] parse(InputStream stream) {
          try {
            return stream instanceof KnownLength
                ? stream.readNBytes(stream.available())
                : stream.readAllBytes();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  private static final class SizedStream extends ByteArrayInputStream implements KnownLength {
    SizedStream(byte[] bytes) {
      super(bytes);
    }
  }

  private Transport() {}

  public static MethodDescriptor<byte[], byte[]> method(MethodType type, String name) {
    return MethodDescriptor.newBuilder(BYTES, BYTES).setType(type).setFullMethodName(name).build();
  }
}
