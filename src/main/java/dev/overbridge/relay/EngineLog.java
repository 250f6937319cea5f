package dev.overbridge.relay;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.wire.PulumiWire.LogCall;
import io.grpc.StatusRuntimeException;

/** Has the engine show a message among its own. */
final class EngineLog {
  /** It is empty until a plugin has started, if the program is an inline one. */
  private volatile String address = "";

  void connect(String engine) {
    address = engine;
  }

  boolean isConnected() {
    return !address.isEmpty();
  }

  /** An error shows as a warning here, and with its fix at the end of the run. */
  void show(Finding finding) {
    String about =
        finding.name().isEmpty() && finding.resource() != null ? finding.resource() + ": " : "";
    send(
        finding.level() == Level.NOTE ? LogCall.Severity.INFO : LogCall.Severity.WARNING,
        finding.name(),
        about + finding.message() + " [" + finding.rule().id() + "]");
  }

  void note(String urn, String message) {
    send(LogCall.Severity.INFO, urn, message);
  }

  private void send(LogCall.Severity severity, String urn, String message) {
    if (!isConnected()) {
      return;
    }
    try (Peer engine = Peer.at(address)) {
      engine.call(
          "pulumirpc.Engine/Log",
          LogCall.newBuilder().setSeverity(severity).setUrn(urn).setMessage(message).build());
    } catch (StatusRuntimeException expected) {
      // The engine is shutting down. A lost message must not fail the call that it is about.
    }
  }
}
