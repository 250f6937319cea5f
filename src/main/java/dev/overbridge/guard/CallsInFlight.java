package dev.overbridge.guard;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import dev.overbridge.stack.Urns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Keeps a delete from running beside another delete, or a write, of what may be the same object.
 * All other calls stay parallel.
 */
final class CallsInFlight {
  /** A call that has begun. */
  final class Call implements AutoCloseable {
    private final ManagedObject object;
    private final boolean isDelete;
    private final CountDownLatch ended = new CountDownLatch(1);

    private Call(ManagedObject object, boolean isDelete) {
      this.object = object;
      this.isDelete = isDelete;
    }

    private boolean mustWaitFor(Call other) {
      return object.type().equals(other.object.type())
          && (mayHit(other.object) || other.mayHit(object));
    }

    /** A create has no id yet, so its inputs are held against those that make the deleted id. */
    private boolean mayHit(ManagedObject other) {
      if (!isDelete) {
        return false;
      }
      Map<String, String> parts = object.inputsInId();
      JsonNode theirs = other.inputs().get();
      return object.id().equals(other.id())
          || (!parts.isEmpty()
              && parts.entrySet().stream()
                  .allMatch(
                      part ->
                          part.getValue()
                              .equals(
                                  Values.revealed(Values.field(theirs, part.getKey()))
                                      .textValue())));
    }

    @Override
    public void close() {
      synchronized (calls) {
        calls.remove(this);
      }
      ended.countDown();
    }
  }

  private final List<Call> calls = new ArrayList<>();
  private final TimedReads.Shared waits;

  CallsInFlight(TimedReads.Shared waits) {
    this.waits = waits;
  }

  /**
   * Waits for the related calls that began earlier. They wait for no later one, so none is stuck.
   */
  Call begin(ManagedObject object, boolean isDelete) {
    Call call = new Call(object, isDelete);
    List<Call> earlier;
    synchronized (calls) {
      earlier = List.copyOf(calls);
      calls.add(call);
    }
    try {
      for (Call other : earlier) {
        if (call.mustWaitFor(other)
            && !other.ended.await(waits.patience().toNanos(), TimeUnit.NANOSECONDS)) {
          waits.showWait(
              object.urn(),
              "a step on " + Urns.name(other.object.urn()) + ", which may have the same object");
          other.ended.await();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return call;
  }
}
