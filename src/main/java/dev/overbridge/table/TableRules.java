package dev.overbridge.table;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** What can be wrong with a table. */
public final class TableRules {
  public static final Rule INVALID =
      new Rule(
          "table-invalid",
          Level.ERROR,
          "The table has a syntax error, an unknown or repeated key, or a value of the wrong kind.",
          "Correct the line that the message names.");

  public static final Rule UNKNOWN_RESOURCE =
      new Rule(
          "row-unknown-resource",
          Level.ERROR,
          "A row matches no resource, or its Terraform name fits several.",
          "Use one of the names offered, pass the bridge's metadata, or delete the row.");

  static final Rule UNKNOWN_PATH =
      new Rule(
          "row-unknown-path",
          Level.ERROR,
          "A row's path is not an input of any resource that the row matches.",
          "Use one of the names offered, or delete the path.");

  static final Rule NEVER_UNSET =
      new Rule(
          "row-never-unset",
          Level.WARNING,
          "ignoreWhenUnset names a required input, so it never applies.",
          "Delete the path.");

  static final Rule DOES_NOTHING =
      new Rule(
          "row-does-nothing",
          Level.WARNING,
          "A row has no key but its reason, or only empty lists, so it protects nothing.",
          "Add the key that was meant, or delete the row.");

  static final Rule KEY_IN_REASON =
      new Rule(
          "key-in-reason",
          Level.WARNING,
          "A key is indented under a reason, so it is read as part of the reason's text.",
          "Indent the key as far as the word reason. If it is meant as text, put it in backticks.");

  static final Rule UNUSED_ACCEPT =
      new Rule(
          "accept-unused",
          Level.WARNING,
          "An accept entry matches no finding of its rule, or can never match one.",
          "Delete the entry, or correct its resource, urn or path.");

  static final Rule LEVEL_IGNORED =
      new Rule(
          "level-ignored",
          Level.WARNING,
          "A line under rules lowers a rule that is always an error: bad input, a fault in the table, or out-of-date.",
          "Delete the line.");

  public static final List<Rule> ALL =
      List.of(
          INVALID,
          UNKNOWN_RESOURCE,
          UNKNOWN_PATH,
          NEVER_UNSET,
          DOES_NOTHING,
          KEY_IN_REASON,
          UNUSED_ACCEPT,
          LEVEL_IGNORED);

  private TableRules() {}
}
