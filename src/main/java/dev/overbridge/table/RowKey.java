package dev.overbridge.table;

/**
 * The keys of a row. The table's reader, the record, the Go file and the summaries all go by this
 * list, in this order.
 */
public enum RowKey {
  FORCE_NEW("forceNew", Form.PATHS),
  REPLACE_ON_CHANGES("replaceOnChanges", Form.PATHS),
  DELETE_BEFORE_REPLACE("deleteBeforeReplace", Form.SWITCH_OR_PATHS),
  IGNORE_WHEN_UNSET("ignoreWhenUnset", Form.PATHS);

  /** What may follow a key. */
  public enum Form {
    /** A path, or a list of paths. */
    PATHS,
    /** Those, or true or false for the whole resource. */
    SWITCH_OR_PATHS
  }

  private final String key;
  private final Form form;

  RowKey(String key, Form form) {
    this.key = key;
    this.form = form;
  }

  /** Returns the key as a table spells it. */
  public String key() {
    return key;
  }

  public Form form() {
    return form;
  }

  /** Returns whether a change at this key's paths replaces the resource. */
  public boolean replaces() {
    return this == FORCE_NEW || this == REPLACE_ON_CHANGES;
  }
}
