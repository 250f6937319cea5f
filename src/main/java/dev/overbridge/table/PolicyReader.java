package dev.overbridge.table;

import static dev.overbridge.table.TableNodes.value;
import static dev.overbridge.table.YamlNodes.text;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.table.TableNodes.Member;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;

/** Reads what a table says of findings: {@code rules} and {@code accept}. */
final class PolicyReader {
  static final List<String> ACCEPT_KEYS =
      List.of("rule", "resource", "urn", "path", "reason", "once");

  private final TableNodes nodes;
  private final Supplier<Collection<String>> ruleIds;
  private final List<Acceptance> acceptances = new ArrayList<>();
  private final List<Acceptance> once = new ArrayList<>();
  private final Map<String, Level> levels = new HashMap<>();
  private final Set<String> off = new HashSet<>();
  private final List<Finding> ignored = new ArrayList<>();

  PolicyReader(TableNodes nodes, Supplier<Collection<String>> ruleIds) {
    this.nodes = nodes;
    this.ruleIds = ruleIds;
  }

  Policy read(@Nullable Node rules, @Nullable Node accept) {
    for (Member rule : nodes.members(rules, "rules").values()) {
      level(rule);
    }
    for (Node entry : TableNodes.items(accept)) {
      acceptance(entry);
    }
    return new Policy(new RuleLevels(levels, off), acceptances, once, ignored);
  }

  private void level(Member entry) {
    String rule = text(entry.key());
    checkRule(entry.key(), rule);
    String word = text(entry.value());
    Level level = null;
    for (Level each : Level.values()) {
      level = each.label().equals(word) ? each : level;
    }
    // A tool that rewrites the table as YAML 1.1 or as JSON turns a bare off into false.
    boolean isOff = word.equals("off") || Boolean.FALSE.equals(TableNodes.booleanOf(entry.value()));
    if (level == null && !isOff) {
      nodes.fault(
          entry.value(), "The level of " + rule + " should be error, warning, note or off.");
    } else if (level != Level.ERROR && RuleLevels.FIXED.contains(rule)) {
      ignored.add(
          TableRules.LEVEL_IGNORED
              .finding("This has no effect: " + rule + " cannot be lowered.")
              .at(nodes.location(entry.key())));
    } else if (level == null) {
      off.add(rule);
    } else {
      levels.put(rule, level);
    }
  }

  private void acceptance(Node node) {
    int faultsBefore = nodes.faults.size();
    Map<String, Member> entry = nodes.members(node, "An accept entry");
    if (entry.isEmpty() && nodes.faults.size() > faultsBefore) {
      return;
    }
    for (Member member : entry.values()) {
      nodes.checkKey(member.key(), ACCEPT_KEYS);
    }
    nodes.checkReason(entry, ACCEPT_KEYS);
    String rule = required(entry, "rule", "a rule", node);
    Node ruleNode = value(entry, "rule");
    if (ruleNode != null && !rule.isEmpty()) {
      checkRule(ruleNode, rule);
    }
    // An empty one would otherwise widen the entry to every resource.
    String urn = entry.containsKey("urn") ? required(entry, "urn", "text in its urn", node) : null;
    String resource =
        urn == null || entry.containsKey("resource")
            ? required(entry, "resource", "a resource or a urn", node)
            : null;
    Node path = value(entry, "path");
    (isOnce(value(entry, "once")) ? once : acceptances)
        .add(
            new Acceptance(
                rule,
                resource,
                urn,
                path == null ? null : nodes.path(path),
                required(entry, "reason", "a reason", node),
                nodes.location(node),
                false));
  }

  private boolean isOnce(@Nullable Node node) {
    if (node != null && TableNodes.booleanOf(node) == null) {
      nodes.fault(node, "once takes true or false.");
    }
    return node != null && Boolean.TRUE.equals(TableNodes.booleanOf(node));
  }

  private void checkRule(Node node, String rule) {
    if (!ruleIds.get().contains(rule)) {
      nodes.fault(node, "There is no rule " + rule + "." + Words.didYouMean(rule, ruleIds.get()));
    }
  }

  private String required(Map<String, Member> entry, String key, String need, Node owner) {
    int faultsBefore = nodes.faults.size();
    String text = nodes.textOf(entry, key);
    if (text.isEmpty() && nodes.faults.size() == faultsBefore) {
      nodes.fault(owner, "An accept entry needs " + need + ".");
    }
    return text;
  }
}
