package dev.overbridge.plugin;

import dev.overbridge.plugin.ProviderFailure.Kind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A running provider and the channel to it. */
record Connection(ProviderProcess process, PluginChannel channel, Protocol protocol)
    implements AutoCloseable {

  /** Refuses a provider that has started, before anything is sent to it. */
  interface Check {
    void require(Handshake handshake) throws ProviderFailure;
  }

  /** Starts a provider that will not be configured, with no network if the system allows. */
  static Connection open(Path binary, Timeouts timeouts) throws ProviderFailure {
    List<String> launcher = NoNetwork.launcher();
    if (!launcher.isEmpty()) {
      try {
        return to(ProviderProcess.start(launcher, binary), timeouts, Handshake::requireUnixSocket);
      } catch (ProviderFailure e) {
        // A provider that listens on a port can only be reached on our own network.
        if (e.kind() != Kind.NOT_ISOLATED) {
          throw e;
        }
      }
    }
    return to(ProviderProcess.start(List.of(), binary), timeouts, handshake -> {});
  }

  static Connection to(ProviderProcess process, Timeouts timeouts, Check check)
      throws ProviderFailure {
    try {
      Handshake handshake = Handshake.parse(process.awaitFirstLine(timeouts.start()));
      check.require(handshake);
      return new Connection(process, new PluginChannel(handshake.address()), handshake.protocol());
    } catch (ProviderFailure | RuntimeException e) {
      process.close();
      throw e;
    }
  }

  byte[] call(String method, byte[] request, Duration limit) throws ProviderFailure {
    try {
      return channel.call(method, request, limit);
    } catch (ProviderFailure e) {
      throw e.kind() == Kind.CRASHED
          ? new ProviderFailure(Kind.CRASHED, "crashed: " + process.howItEnded())
          : e;
    }
  }

  @Override
  public void close() {
    channel.close();
    process.close();
  }
}
