package dev.overbridge.relay.rpc;

import dev.overbridge.relay.rpc.http2.BrokenStreamException;
import dev.overbridge.relay.rpc.http2.Deadline;
import dev.overbridge.relay.rpc.http2.Headers;
import dev.overbridge.relay.rpc.http2.Stream;
import dev.overbridge.relay.rpc.http2.Threads;

/**
 * Passes a call on as it comes: headers, any number of messages each way, and trailers. A side is
 * read only as fast as the other takes it, so no message is ever whole in memory.
 */
final class ForwardedCall {
  private ForwardedCall() {}

  /** Returns when the call is over. */
  static void pass(Caller caller, Peer peer) {
    try (Stream callee = peer.open(caller.headers(), Deadline.NONE)) {
      Threads.start(() -> passRequest(caller.stream(), callee));
      Headers headers = callee.headers();
      if (headers != null) {
        caller.begin(headers);
      }
      copy(callee, caller.stream());
      caller.end(Statuses.requireStatus(callee.trailers()));
    }
  }

  private static void passRequest(Stream caller, Stream callee) {
    try {
      copy(caller, callee);
      callee.write(new byte[0], 0, 0, true);
      callee.flush();
    } catch (BrokenStreamException | OutOfMemoryError e) {
      // The thread that passes the answer on then ends the call.
      callee.close();
    }
  }

  static void copy(Stream from, Stream to) {
    while (true) {
      if (!from.isReadable()) {
        to.flush();
      }
      byte[] chunk = from.read();
      if (chunk == null) {
        return;
      }
      to.write(chunk, 0, chunk.length, false);
    }
  }
}
