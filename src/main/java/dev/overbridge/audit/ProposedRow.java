package dev.overbridge.audit;

import dev.overbridge.behaviour.RowText;
import dev.overbridge.inference.Claim;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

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
  private static final String ON_CLASH = "{when: clash}";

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
        facts.add(RowText.identity(firm));
      } else if (isIdentity && !isAlwaysSet(hazard, risk)) {
        // An entry that is wholly unset agrees with nothing, although the object is the same.
        return new ProposedRow(List.of(), "true");
      } else {
        Claim claim = hazard.claim();
        Set<String> required = risk.resource().schema().inputs().required();
        entries.add(RowText.entry(claim == null ? hazard.keys() : claim.entry(required)));
      }
    }
    if (!entries.isEmpty()) {
      facts.add("exclusive: [" + String.join(", ", entries) + "]");
    }
    return new ProposedRow(facts, ON_CLASH);
  }

  private static boolean isAlwaysSet(Hazard hazard, Risk risk) {
    return hazard.autoName() != null
        || hazard.keys().stream()
            .anyMatch(key -> risk.resource().schema().inputs().required().contains(key.topLevel()));
  }

  boolean isOnClash() {
    return deleteFirst.equals(ON_CLASH);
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
}
