package dev.overbridge.relay.rpc.http2;

import dev.overbridge.relay.rpc.http2.BrokenStreamException.Reason;
import java.time.Duration;
import java.util.concurrent.locks.Condition;

/** When the waits on a stream must end. */
public final class Deadline {
  public static final Deadline NONE = new Deadline(0);

  private final long nanoTime;

  private Deadline(long nanoTime) {
    this.nanoTime = nanoTime;
  }

  public static Deadline after(Duration limit) {
    return new Deadline(System.nanoTime() + limit.toNanos());
  }

  /** Waits once. It throws if the time is already up, or the thread is interrupted. */
  @SuppressWarnings("WaitNotInLoop") // The loops are the callers'.
  void await(Condition condition) {
    try {
      if (equals(NONE)) {
        condition.await();
        return;
      }
      long left = nanoTime - System.nanoTime();
      if (left <= 0) {
        throw new BrokenStreamException(Reason.TIMED_OUT, "No answer came in time.");
      }
      condition.awaitNanos(left);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Stream.cancelled();
    }
  }
}
