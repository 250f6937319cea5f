package dev.overbridge.relay.rpc;

import com.google.protobuf.ByteString;
import dev.overbridge.property.Values;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;

/** A route with nothing behind it: one handler answers every call. */
public record Service(Route.Handler handler) implements Route {
  public static RelayServer serve(Route.Handler handler) {
    Service service = new Service(handler);
    return new RelayServer(port -> service);
  }

  /**
   * Makes one call to itself. The first call loads hundreds of classes, and this way Pulumi does
   * not wait for that.
   */
  public static void rehearse() {
    try (RelayServer server = serve(exchange -> new byte[0]);
        Peer peer = new Peer(server.port())) {
      ByteString values = Messages.struct(Values.secret(Values.UNKNOWN));
      Messages.values(values);
      peer.call("overbridge/Rehearse", CheckCall.newBuilder().setNews(values).build());
    }
  }

  @Override
  public Peer peer() {
    throw new IllegalStateException("nothing to pass a call on to");
  }

  @Override
  public void hangUp() {}

  @Override
  public Route.Handler handler(String method) {
    return handler;
  }
}
