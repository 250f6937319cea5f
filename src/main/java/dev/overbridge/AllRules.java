package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Rule;
import dev.overbridge.patch.PatchRules;
import dev.overbridge.table.TableRules;
import dev.overbridge.terraform.BridgedProvider;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules of every command. */
final class AllRules {
  private AllRules() {}

  static Map<String, List<Rule>> byTopic() {
    Map<String, List<Rule>> topics = new LinkedHashMap<>();
    topics.put("Any command", joined(List.of(List.of(BadInputException.RULE), TableRules.ALL)));
    topics.put(
        "apply",
        joined(List.of(PatchRules.ALL, GoOutput.rules(), List.of(BridgedProvider.TYPE_COLLISION))));
    topics.put("init", Init.rules());
    topics.put("probe", Probe.rules());
    topics.put("diff", Diff.rules());
    topics.put("audit", Audit.rules());
    topics.put("plan", Plan.rules());
    return topics;
  }

  static List<Rule> list() {
    return joined(byTopic().values());
  }

  private static List<Rule> joined(Collection<List<Rule>> lists) {
    List<Rule> rules = new ArrayList<>();
    for (List<Rule> list : lists) {
      rules.addAll(list);
    }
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
