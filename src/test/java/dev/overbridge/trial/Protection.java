package dev.overbridge.trial;

/** What stands between the engine and a provider. */
enum Protection {
  PLAIN,
  RUN,
  /** {@code run}, for a user who gives up an object's data only once a run has stopped for it. */
  RUN_ALLOWING_ON_DEMAND,
  GO_FILE
}
