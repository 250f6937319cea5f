package dev.overbridge.relay.rpc;

import org.jspecify.annotations.Nullable;

/** Where a relay's calls go, and which of them it takes a hand in. */
public interface Route {
  /** Answers a call of one message each way. It may block. */
  @FunctionalInterface
  interface Handler {
    byte[] answer(Exchange exchange);
  }

  Peer peer();

  /**
   * Called when the last client has gone. A Go server that is told to stop waits a second for ours
   * to go too.
   */
  default void hangUp() {
    peer().hangUp();
  }

  /** Returns null for a method whose calls pass through. It must not block. */
  @Nullable Handler handler(String method);
}
