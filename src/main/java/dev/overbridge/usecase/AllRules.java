package dev.overbridge.usecase;

import dev.overbridge.adopt.AdoptRules;
import dev.overbridge.audit.AuditRules;
import dev.overbridge.bridge.BridgedProvider;
import dev.overbridge.diff.DiffRule;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Rule;
import dev.overbridge.gosource.GoRules;
import dev.overbridge.patch.PatchRules;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.probe.ProbeRules;
import dev.overbridge.relay.RunRules;
import dev.overbridge.table.TableRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules of every command. */
public final class AllRules {
  private AllRules() {}

  public static Map<String, List<Rule>> byTopic() {
    Map<String, List<Rule>> topics = new LinkedHashMap<>();
    topics.put("Any command", joined(List.of(List.of(BadInputException.RULE), TableRules.ALL)));
    topics.put("apply", ofApply());
    topics.put("init", AdoptRules.OF_INIT);
    topics.put("probe", ProbeRules.ALL);
    topics.put("diff", DiffRule.all());
    topics.put("audit", AuditRules.ALL);
    topics.put("plan", PlanRules.ALL);
    topics.put("run", RunRules.ALL);
    return topics;
  }

  static List<Rule> ofApply() {
    return joined(
        List.of(
            PatchRules.ALL,
            AuditRules.OF_MARKS,
            List.of(GoRules.GO_FILE_UNUSED),
            List.of(BridgedProvider.TYPE_COLLISION)));
  }

  public static List<Rule> list() {
    return joined(byTopic().values());
  }

  private static List<Rule> joined(Collection<List<Rule>> lists) {
    List<Rule> rules = new ArrayList<>();
    for (List<Rule> list : lists) {
      rules.addAll(list);
    }
    return List.copyOf(rules);
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Rule rule : list()) {
      ids.add(rule.id());
    }
    return ids;
  }
}
