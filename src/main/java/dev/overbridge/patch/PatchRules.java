package dev.overbridge.patch;

import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.List;

/** What {@code apply} has to say of a valid table. */
public final class PatchRules {
  public static final Rule OUT_OF_DATE =
      new Rule(
          "out-of-date",
          Level.ERROR,
          "Under --check, the schema or the Go file is not what the table gives.",
          "Run overbridge apply, or make tfgen, and commit the result.");

  public static final Rule GO_FILE_NEEDED =
      new Rule(
          "go-file-needed",
          Level.NOTE,
          "Rows take effect only through the Go file, and none is written.",
          "Pass --go FILE, or run overbridge init. For a provider that you do not build, deploy with overbridge run.");

  static final Rule SHARED_TYPE =
      new Rule(
          "shared-type",
          Level.NOTE,
          "The schema cannot show a row for a nested property, as its type is also used where the row does not apply.",
          "Nothing, as the Go file enforces the row. To have the schema show it, give the other uses of the type the same row.");

  static final Rule UNMARKABLE_PATH =
      new Rule(
          "unmarkable-path",
          Level.NOTE,
          "The schema cannot show a row, as it has no property for exactly that path. One key of a map is such a path.",
          "Nothing, as the Go file enforces the row.");

  static final Rule NESTED_REPLACE_ON_CHANGES =
      new Rule(
          "nested-replace-on-changes",
          Level.NOTE,
          "SDKs match a nested replaceOnChanges by position, and may replace more often.",
          "Use forceNew, which compares values.");

  static final Rule COMPUTED_REPLACE_ON_CHANGES =
      new Rule(
          "computed-replace-on-changes",
          Level.NOTE,
          "replaceOnChanges is left out of the schema for a value that the provider fills in. On the Plugin Framework, it would make every edit replace.",
          "Nothing, as the Go file enforces the row.");

  public static final List<Rule> ALL =
      List.of(
          OUT_OF_DATE,
          GO_FILE_NEEDED,
          SHARED_TYPE,
          UNMARKABLE_PATH,
          NESTED_REPLACE_ON_CHANGES,
          COMPUTED_REPLACE_ON_CHANGES);

  private PatchRules() {}
}
