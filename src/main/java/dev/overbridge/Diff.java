package dev.overbridge;

import dev.overbridge.finding.Rule;
import java.util.List;

/** The request of {@code overbridge diff}. */
public final class Diff extends Request<Diff> {
  Diff(Source before, Source after) {}

  static List<Rule> rules() {
    return List.of();
  }
}
