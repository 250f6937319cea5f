package dev.overbridge.trial;

/** What stands between the engine and a provider. */
enum Protection {
  PLAIN,
  RUN,
  GO_FILE
}
