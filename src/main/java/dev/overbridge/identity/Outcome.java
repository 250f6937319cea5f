package dev.overbridge.identity;

/** What happens when a remote object is created again before its old resource is deleted. */
public enum Outcome {
  /** The create overwrites or adopts the object, and the delete that follows removes it. */
  LOSS,
  /** The server should refuse the create. Many overwrite or adopt instead, and no schema tells. */
  DUPLICATE
}
