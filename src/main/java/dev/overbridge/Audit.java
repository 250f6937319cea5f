package dev.overbridge;

import dev.overbridge.finding.Rule;
import java.util.List;

/** The request of {@code overbridge audit}. */
public final class Audit extends Request<Audit> {
  Audit() {}

  static List<Rule> rules() {
    return List.of();
  }

  /** Returns the warnings of {@code apply}: rows that make a replacement erase its resource. */
  static List<dev.overbridge.finding.Finding> risksOfRows(
      Workspace workspace,
      LoadedSchema loaded,
      dev.overbridge.table.ResolvedTable rows,
      dev.overbridge.schema.ProbedPaths probed) {
    return List.of();
  }
}
