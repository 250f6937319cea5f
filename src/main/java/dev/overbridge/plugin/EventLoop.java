package dev.overbridge.plugin;

import io.grpc.netty.shaded.io.netty.channel.EventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.MultiThreadIoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * One daemon thread serves every gRPC connection, so that a restart costs no more than a socket.
 */
public final class EventLoop {
  private static @Nullable EventLoopGroup group;

  private EventLoop() {}

  static synchronized EventLoopGroup shared() {
    if (group == null) {
      group = Netty.start();
    }
    return group;
  }

  /** Ends the thread, until it is next needed. */
  public static void stop() {
    EventLoopGroup running;
    synchronized (EventLoop.class) {
      running = group;
      group = null;
    }
    if (running != null) {
      running.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly(100);
    }
  }

  /** A class of its own, so that {@link #stop} works without gRPC, an optional dependency. */
  private static final class Netty {
    /** Held here, as a logger that nothing refers to forgets its level. */
    private static final Set<Logger> QUIETED = new HashSet<>();

    static EventLoopGroup start() {
      // Netty warns, with a stack trace, when there is no network: the safest way to run a
      // provider.
      for (String name : List.of("NetUtilInitializations", "internal.MacAddressUtil")) {
        Logger logger = Logger.getLogger("io.grpc.netty.shaded.io.netty.util." + name);
        logger.setLevel(Level.SEVERE);
        QUIETED.add(logger);
      }
      return new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("provider-io", true), NioIoHandler.newFactory());
    }
  }
}
