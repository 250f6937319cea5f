package dev.overbridge;

import dev.overbridge.finding.Finding;
import dev.overbridge.io.Content;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.table.ResolvedTable;
import java.util.List;

/** Lays a probe's results over a schema. */
final class ProbedLoader {
  private ProbedLoader() {}

  static ProbedPaths load(Content content, LoadedSchema loaded) {
    throw new UnsupportedOperationException();
  }

  /** Finds the inputs that are marked as replacing, but that the provider updates. */
  static List<Finding> falseMarks(LoadedSchema loaded, ResolvedTable rows, ProbedPaths probed) {
    return List.of();
  }
}
