package dev.overbridge.golang;

import dev.overbridge.gosource.GeneratedFile;
import dev.overbridge.gosource.ProviderKind;
import dev.overbridge.inference.Inference;
import dev.overbridge.table.ResolvedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Writes the Go file: the table's rows as data, then the fixed code that obeys them. The text is as
 * gofmt would leave it, and depends on nothing but the arguments.
 */
public final class GoFile {

  private static final List<String> GUARD =
      List.of(
          "guard.go",
          "sameobject.go",
          "mend.go",
          "reads.go",
          "survivors.go",
          "resource.go",
          "report.go",
          "values.go");

  /** What applies the rows. With an empty table it is left out, so that there is less to review. */
  private static final List<String> ROWS =
      List.of(
          "server.go",
          "replace.go",
          "change.go",
          "followup.go",
          "graft.go",
          "detail.go",
          "amend.go",
          "spelling.go",
          "keep.go",
          "rewrite.go",
          "secret.go",
          "defaults.go",
          "statedefaults.go",
          "duration.go",
          "clash.go",
          "match.go",
          "identity.go",
          "pathvalues.go",
          "paths.go");

  private GoFile() {}

  /**
   * Returns the file's text.
   *
   * @param kind which {@code MainWithOverrides} to include; an unknown kind has none
   */
  public static String render(ResolvedTable table, String goPackage, ProviderKind kind) {
    if (!GeneratedFile.isPackageName(goPackage)) {
      throw new IllegalArgumentException("not a Go package name: " + goPackage);
    }
    List<String> parts = new ArrayList<>();
    if (kind != ProviderKind.UNKNOWN) {
      parts.addAll(List.of("main_" + kind.id() + ".go", "serve.go"));
    }
    if (kind == ProviderKind.PLUGIN_FRAMEWORK || kind == ProviderKind.MUXED) {
      parts.add("main_version.go");
    }
    boolean hasRows = !table.all().isEmpty();
    parts.addAll(GUARD);
    parts.addAll(hasRows ? ROWS : List.of("norows.go"));

    SortedSet<GoSource.Import> imports = new TreeSet<>();
    StringBuilder code = new StringBuilder();
    for (String name : parts) {
      GoSource part = GoSource.load(name);
      imports.addAll(part.imports());
      code.append(part.declarations());
    }
    return GeneratedFile.MARK
        + "\n// To change it, edit the overrides table and run `overbridge apply`.\n"
        + (kind == ProviderKind.UNKNOWN ? "" : "// Provider kind: " + kind.id() + "\n")
        + ("\npackage " + goPackage + "\n\n")
        + GoSource.importBlock(imports)
        + "\n"
        + (hasRows ? GoRows.render(table) + "\n" : "")
        + stores()
        + code;
  }

  private static String stores() {
    return "// The guard guesses that a type holds data if its name ends in one of these.\n"
        + "var overbridgeStores = strings.Fields("
        + GoText.quoted(String.join(" ", Inference.storeWords()))
        + ")\n";
  }
}
