package dev.overbridge;

import dev.overbridge.finding.Rule;
import java.util.List;

/** The request of {@code overbridge init}. */
public final class Init {
  Init() {}

  static List<Rule> rules() {
    return List.of();
  }
}
