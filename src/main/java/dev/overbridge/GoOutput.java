package dev.overbridge;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.golang.GoFile;
import dev.overbridge.golang.ProviderKind;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResolvedTable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Go file for one place, and what there is to say of the code around it. */
record GoOutput(String text, List<Finding> findings) {
  static GoOutput of(
      Workspace workspace,
      Path file,
      @Nullable String goPackage,
      PulumiSchema schema,
      ResolvedTable rows) {
    String name = goPackage == null ? "main" : goPackage;
    return new GoOutput(GoFile.render(schema, rows, name, ProviderKind.UNKNOWN), List.of());
  }

  static List<Rule> rules() {
    return List.of();
  }
}
