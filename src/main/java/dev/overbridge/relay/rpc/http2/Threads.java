package dev.overbridge.relay.rpc.http2;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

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

  /** Returns a queue of work for a few threads, which end when there is none. */
  public static Executor queue(int threads) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads, threads, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads::daemon);
    pool.allowCoreThreadTimeOut(true);
    return pool;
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
