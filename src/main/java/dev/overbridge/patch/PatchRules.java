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
          "A nested path gets no mark, as its type is also reached by a path without the row.",
          "Nothing, as the Go file enforces the row. Give the other paths the row to get the mark.");

  static final Rule UNMARKABLE_PATH =
      new Rule(
          "unmarkable-path",
          Level.NOTE,
          "A path gets no mark, as no property stands for it alone: a map's key, for one.",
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
          "A replaceOnChanges path gets no mark, as the provider fills it in and may be on the Plugin Framework, where the mark would replace on every edit.",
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
