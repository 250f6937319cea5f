package dev.overbridge.schema;

/** The two flags that a schema has for replacement, in the order that tfgen writes them. */
public enum Mark {
  /** On outputs. SDK generators compile it into a resource option. */
  REPLACE_ON_CHANGES("replaceOnChanges"),
  /** On inputs. Documentation only. */
  WILL_REPLACE_ON_CHANGES("willReplaceOnChanges");

  private final String key;

  Mark(String key) {
    this.key = key;
  }

  public String key() {
    return key;
  }
}
