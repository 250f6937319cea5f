package dev.overbridge;

import dev.overbridge.finding.Rule;
import java.util.List;

/** The request of {@code overbridge plan}. */
public final class Plan extends Request<Plan> {
  Plan() {}

  static List<Rule> rules() {
    return List.of();
  }
}
