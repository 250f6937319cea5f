package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Rule;
import dev.overbridge.patch.PatchRules;
import dev.overbridge.table.TableRules;
import dev.overbridge.terraform.BridgedProvider;
import java.util.ArrayList;
import java.util.List;

/** The rules of every command. */
final class AllRules {
  private AllRules() {}

  static List<Rule> list() {
    List<Rule> rules = new ArrayList<>(List.of(BadInputException.RULE));
    rules.addAll(TableRules.ALL);
    rules.addAll(PatchRules.ALL);
    rules.add(BridgedProvider.TYPE_COLLISION);
    rules.addAll(GoOutput.rules());
    rules.addAll(Probe.rules());
    rules.addAll(Diff.rules());
    rules.addAll(Audit.rules());
    rules.addAll(Plan.rules());
    rules.addAll(Init.rules());
    return List.copyOf(rules);
  }

  static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Rule rule : list()) {
      ids.add(rule.id());
    }
    return ids;
  }
}
