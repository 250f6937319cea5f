package dev.overbridge;

import dev.overbridge.finding.Rule;
import java.util.List;

/** The request of {@code overbridge probe}. */
public final class Probe {
  Probe(java.nio.file.Path providerBinary) {}

  static List<Rule> rules() {
    return List.of();
  }
}
