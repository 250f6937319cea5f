package dev.overbridge.behaviour;

/** What an {@link Answer} rests on, the weightiest first. */
public enum Basis {
  ROW,
  /** What {@code apply} recorded in the schema. */
  RECORD,
  /** A table in {@code overrides/} that is built into the jar. */
  BUILT_IN,
  GO_CODE,
  /** The identity schema that upstream gives for a resource. */
  DECLARED,
  PROBE,
  /** The output of {@code -get-provider-info}, or bridge-metadata.json. */
  PROVIDER_INFO,
  MARK,
  /** A guess from names, descriptions and shapes. */
  INFERENCE,
  NOTHING
}
