package dev.overbridge.relay.rpc;

/** A route with nothing behind it: one handler answers every call. */
public record Service(Route.Handler handler) implements Route {
  public static RelayServer serve(Route.Handler handler) {
    Service service = new Service(handler);
    return new RelayServer(port -> service);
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
