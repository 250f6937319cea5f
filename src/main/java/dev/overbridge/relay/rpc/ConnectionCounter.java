package dev.overbridge.relay.rpc;

import io.grpc.Attributes;
import io.grpc.ServerTransportFilter;
import org.jspecify.annotations.Nullable;

/** Counts a relay's connections, to hang up on the plugin once the engine has hung up. */
final class ConnectionCounter extends ServerTransportFilter {
  private int connected;
  private @Nullable Route used;

  /** Notes the route that a call takes, and returns it. */
  synchronized Route use(Route route) {
    used = route;
    return route;
  }

  @Override
  public synchronized Attributes transportReady(Attributes transport) {
    connected++;
    return transport;
  }

  /** A connection that never became ready has no attributes. */
  @Override
  public synchronized void transportTerminated(@Nullable Attributes transport) {
    if (transport != null && --connected == 0 && used != null) {
      used.hangUp();
    }
  }
}
