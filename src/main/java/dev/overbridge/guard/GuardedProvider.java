package dev.overbridge.guard;

import dev.overbridge.table.Row;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One instance of a provider, with the table's rows applied. A call may throw {@link Failure}. */
public interface GuardedProvider {
  /** What deleting an object would cost. */
  enum Stake {
    /** It is known or guessed to hold data, which the user has not given up. */
    DATA,
    /** It is known to hold nothing that its inputs cannot make again. */
    NOTHING,
    UNKNOWN
  }

  /**
   * A provider's answer to Diff.
   *
   * @param changed the top-level inputs that differ, or none if it does not name them
   */
  record Verdict(boolean hasChanges, boolean replaces, Set<String> changed) {
    boolean concerns(Set<String> inputs) {
      return hasChanges && (changed.isEmpty() || !Collections.disjoint(changed, inputs));
    }
  }

  /** A call that failed. It has no message, as a provider's error may quote a secret. */
  final class Failure extends RuntimeException {
    /** The provider has no such call at all, which shows nothing about the object. */
    final boolean unimplemented;

    public Failure(boolean unimplemented) {
      super(null, null, false, false);
      this.unimplemented = unimplemented;
    }
  }

  /** Returns a text that two instances share only if they reach the same account. */
  String configuration();

  /** Returns the row that says which object it is, and whether it may be read. */
  Row factsOf(ManagedObject object);

  Stake stake(ManagedObject object);

  /**
   * Returns the inputs that a create over an existing object is known to leave as they are, unseen.
   */
  Set<String> onlyWhenNew(ManagedObject object);

  /** Returns the object as a refresh would find it, or null if it is gone. */
  @Nullable ManagedObject read(ManagedObject object, Duration limit);

  /** Asks what it takes to give an object the inputs of {@code wanted}. */
  Verdict diff(ManagedObject object, ManagedObject wanted, Duration limit);

  ManagedObject update(ManagedObject object, ManagedObject wanted);

  /** Returns the new object, even one that was made only in part. */
  ManagedObject create(ManagedObject wanted);

  void delete(ManagedObject object);
}
