package dev.overbridge.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The keys of a row. The table's reader, the record, the Go file and the summaries all go by this
 * list, in this order.
 */
public enum RowKey {
  FORCE_NEW("forceNew", Form.TRIGGERS),
  REPLACE_ON_CHANGES("replaceOnChanges", Form.TRIGGERS),
  DELETE_BEFORE_REPLACE("deleteBeforeReplace", Form.ORDER),
  IGNORE_WHEN_UNSET("ignoreWhenUnset", Form.PATHS),
  IDENTITY("identity", Form.GROUP),
  EXCLUSIVE("exclusive", Form.GROUPS),
  HOLDS_DATA("holdsData", Form.SWITCH),
  READ_BACK("readBack", Form.SWITCH),
  COMPARE("compare", Form.MODES),
  IGNORE_DRIFT("ignoreDrift", Form.PATHS),
  CREATE_ONLY("createOnly", Form.PATHS),
  SECRET("secret", Form.PATHS),
  DEFAULT("default", Form.VALUES),
  STATE_DEFAULT("stateDefault", Form.VALUES),
  ALIASES("aliases", Form.TOKENS),
  DEPRECATED("deprecated", Form.NOTICES),
  CSHARP_NAME("csharpName", Form.VALUES);

  /** What may follow a key. */
  public enum Form {
    /** A path, or a list of paths. */
    PATHS,
    /** Those, or {@code {path: P, when: W}} in place of a path. */
    TRIGGERS,
    /** Paths, or for the whole resource true, false or {@code {when: clash}}. */
    ORDER,
    /** Paths that count only together. There may be none. */
    GROUP,
    /** A list of entries, each a path or a list of paths that count only together. */
    GROUPS,
    /** True or false. */
    SWITCH,
    /** A map from a path to one way of comparing, or several. */
    MODES,
    /** A map from the path of a property to a text, a number or a switch. */
    VALUES,
    /** A token, or a list of tokens. */
    TOKENS,
    /** A text for the whole resource, a map from a path to a text, or a list of those. */
    NOTICES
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
    return form == Form.TRIGGERS;
  }

  /** Returns whether it changes what a provider is asked or answers, and so needs the Go file. */
  public boolean actsInProvider() {
    return this != ALIASES && this != DEPRECATED && this != CSHARP_NAME;
  }

  /** Returns whether its paths may name an output that is no input. */
  boolean takesOutputs() {
    return this == SECRET || this == STATE_DEFAULT || this == DEPRECATED || this == CSHARP_NAME;
  }

  /** Returns whether a resource has one value for it, so that rows do not add up. */
  boolean isSingle() {
    return form == Form.GROUP || form == Form.SWITCH;
  }

  /** Returns whether each path has one value for it. */
  boolean isSingleByPath() {
    return form == Form.VALUES || form == Form.NOTICES;
  }

  /** Returns the conditions that may be written with it, by their words. */
  Map<String, Condition> conditions() {
    List<Condition> allowed =
        switch (form) {
          case TRIGGERS -> List.of(Condition.ADDED, Condition.REMOVED);
          case ORDER -> List.of(Condition.CLASH);
          case MODES ->
              List.of(
                  Condition.IGNORE_CASE,
                  Condition.IGNORE_TRAILING_DOT,
                  Condition.JSON,
                  Condition.UNORDERED,
                  Condition.DURATION);
          case PATHS, GROUP, GROUPS, SWITCH, VALUES, TOKENS, NOTICES -> List.of();
        };
    Map<String, Condition> byWord = new LinkedHashMap<>();
    for (Condition condition : allowed) {
      byWord.put(condition.word(), condition);
    }
    return byWord;
  }
}
