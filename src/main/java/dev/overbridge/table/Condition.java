package dev.overbridge.table;

/** When a {@link Directive} holds. */
public enum Condition {
  ALWAYS,
  /** The row says {@code false}. */
  NEVER
}
