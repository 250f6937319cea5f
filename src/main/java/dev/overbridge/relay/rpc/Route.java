package dev.overbridge.relay.rpc;

import org.jspecify.annotations.Nullable;

/** Where a relay's calls go, and which of them it handles itself. */
public interface Route {
  /** Answers a call of one message each way. It may block. */
  @FunctionalInterface
  interface Handler {
    byte[] answer(Exchange exchange);
  }

  Peer peer();

  /**
   * Called when the last client has gone. A plugin that is told to stop waits a second for its
   * connections to close, so the relay closes its own.
   */
  default void hangUp() {
    peer().hangUp();
  }

  /** Returns null for a method whose calls pass through. */
  @Nullable Handler handler(String method);
}
