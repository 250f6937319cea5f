package dev.overbridge.relay.rpc.http2;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Daemon threads, as many as there are connections and calls. */
public final class Threads {
  private static final Executor POOL = Executors.newCachedThreadPool(Threads::daemon);

  private Threads() {}

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "relay");
    thread.setDaemon(true);
    return thread;
  }

  /** Throws {@code OutOfMemoryError} if the system allows no more threads. */
  public static void start(Runnable work) {
    POOL.execute(work);
  }

  /** Does the work on the caller's own thread if no other can be had. */
  public static void startOrRun(Runnable work) {
    try {
      start(work);
    } catch (OutOfMemoryError e) {
      work.run();
    }
  }
}
