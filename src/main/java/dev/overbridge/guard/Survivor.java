package dev.overbridge.guard;

import org.jspecify.annotations.Nullable;

/** A resource that counts on its object being there when the deployment ends. */
final class Survivor {
  /** How the deployment knows of it. */
  enum Standing {
    /** This deployment created it, if only in part. */
    MADE,
    /** The program has it, and it stays or is updated. */
    KEPT,
    /** The program only reads it, with get, so nothing may be written to it. */
    ONLY_READ,
    /** Only the stack's state shows it. It may yet be registered, or deleted. */
    UNSEEN
  }

  final ManagedObject object;
  final Standing standing;

  /** Its place in the order of registration, in which a parent comes before its children. */
  final int order;

  /** What it read back as when it was last whole, which spares the read before the next delete. */
  volatile @Nullable ManagedObject lastSeen;

  /** Whether the guard has waited in vain for its new object to show. It does not wait twice. */
  volatile boolean neverShowed;

  /** How many deletes it has been read back after. */
  int suspicions;

  Survivor(ManagedObject object, Standing standing, int order) {
    this.object = object;
    this.standing = standing;
    this.order = order;
  }

  String urn() {
    return object.urn();
  }
}
