package dev.overbridge.relay.rpc;

import dev.overbridge.relay.rpc.http2.Headers;
import dev.overbridge.relay.rpc.http2.Stream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The client's side of a call that has come to a relay. */
record Caller(Stream stream) {
  private static final Headers GRPC_RESPONSE =
      Headers.NONE.with(":status", "200").with("content-type", "application/grpc");

  Headers headers() {
    return Objects.requireNonNull(stream.headers());
  }

  /** Returns the method, as {@code package.Service/Method}. */
  String method() {
    // Pulumi tests each connection to a language host with a call that has an empty path.
    String path = Objects.requireNonNullElse(headers().get(":path"), "");
    return path.startsWith("/") ? path.substring(1) : path;
  }

  /** Begins the answer, with a peer's headers if there are any, unless it has begun. */
  void begin(@Nullable Headers peers) {
    if (!stream.hasSentHeaders()) {
      stream.write(peers == null ? GRPC_RESPONSE : peers, false);
    }
  }

  void end(Headers trailers) {
    // An answer that has only trailers has its headers among them.
    Headers own = trailers.without(":status").without("content-type");
    stream.write(stream.hasSentHeaders() ? own : GRPC_RESPONSE.with(own), true);
    stream.flush();
  }
}
