package dev.overbridge.schema;

/** The four keys of a row, and of the record. */
public enum OverrideKey {
  FORCE_NEW("forceNew"),
  REPLACE_ON_CHANGES("replaceOnChanges"),
  DELETE_BEFORE_REPLACE("deleteBeforeReplace"),
  IGNORE_WHEN_UNSET("ignoreWhenUnset");

  private final String key;

  OverrideKey(String key) {
    this.key = key;
  }

  public String key() {
    return key;
  }
}
