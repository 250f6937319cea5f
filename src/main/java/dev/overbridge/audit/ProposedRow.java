package dev.overbridge.audit;

import dev.overbridge.behaviour.inference.Claim;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The keys that would answer a risk, as YAML.
 *
 * <p>An {@code identity} makes the provider skip deletes, so one that lacks an input leaks objects.
 * Keys that are less than firm go under {@code exclusive}, which only decides the order.
 *
 * @param facts the entries that say when old and new clash, each as a line of a row
 * @param deleteFirst the value of {@code deleteBeforeReplace}
 */
record ProposedRow(List<String> facts, String deleteFirst) {
  private static final Pattern PLAIN =
      Pattern.compile("(?!(?i:true|false|null|yes|no|on|off|y|n)$)[A-Za-z]\\w*");

  static ProposedRow of(Risk risk) {
    Row row = risk.resource().row();
    List<String> facts = new ArrayList<>();
    List<String> entries = new ArrayList<>();
    for (Hazard hazard : risk.hazards()) {
      boolean isIdentity = hazard.identity() != null;
      if (isIdentity ? row.identity() != null : row.exclusive().contains(hazard.keys())) {
        continue;
      }
      List<PropertyPath> firm = isIdentity ? risk.resource().firmIdentity() : null;
      if (firm != null) {
        facts.add(identity(firm));
      } else if (isIdentity && !isAlwaysSet(hazard, risk)) {
        // An entry that is wholly unset agrees with nothing, although the object is the same.
        return new ProposedRow(List.of(), "true");
      } else {
        List<PropertyPath> keys = entry(hazard, risk);
        entries.add(keys.size() == 1 ? scalar(keys.get(0)) : list(keys));
      }
    }
    if (!entries.isEmpty()) {
      facts.add("exclusive: [" + String.join(", ", entries) + "]");
    }
    return new ProposedRow(facts, "{when: clash}");
  }

  /**
   * In a row, two unset values agree if another of the entry's is set. So an optional volume beside
   * its region would have every machine delete first, and it stands alone.
   */
  private static List<PropertyPath> entry(Hazard hazard, Risk risk) {
    Claim claim = hazard.claim();
    Set<String> required = risk.resource().schema().inputs().required();
    return claim == null || claim.held().stream().allMatch(p -> required.contains(p.toString()))
        ? hazard.keys()
        : claim.held();
  }

  private static boolean isAlwaysSet(Hazard hazard, Risk risk) {
    return hazard.autoName() != null
        || hazard.keys().stream()
            .anyMatch(key -> risk.resource().schema().inputs().required().contains(key.topLevel()));
  }

  static String identity(List<PropertyPath> paths) {
    return "identity: " + list(paths);
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(facts);
    lines.add("deleteBeforeReplace: " + deleteFirst);
    return lines;
  }

  /** Returns what follows "deleteBeforeReplace: " in a remedy. */
  String inASentence() {
    return deleteFirst + (facts.isEmpty() ? "" : " with " + String.join(" and ", facts));
  }

  private static String list(List<PropertyPath> paths) {
    return "[" + String.join(", ", paths.stream().map(ProposedRow::scalar).toList()) + "]";
  }

  private static String scalar(PropertyPath path) {
    String text = path.toString();
    return PLAIN.matcher(text).matches() ? text : JsonText.compact(text);
  }
}
