package dev.overbridge.diff;

/** Judges properties one at a time. A check overrides the events that concern it. */
interface FieldCheck {
  /** A property that only the old side has. */
  default void removed(PropertySite site, SchemaField before) {}

  /** A property that only the new side has in this role. It may have been an output before. */
  default void added(PropertySite site, SchemaField after, boolean wasOutput) {}

  /** A property that both sides have, and that may differ. */
  default void changed(PropertySite site, FieldPair pair) {}
}
