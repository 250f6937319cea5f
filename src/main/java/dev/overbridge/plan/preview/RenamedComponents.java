package dev.overbridge.plan.preview;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.DataRule;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Makes one finding of those on the children of a renamed component, since one alias mends them
 * all.
 */
final class RenamedComponents {
  private static final int MAX_NAMED = 5;

  private final Forecast forecast;
  private final Map<String, StackResource> deleted = new LinkedHashMap<>();
  private final Map<String, StackResource> created = new LinkedHashMap<>();

  /** By the URN of a component that goes, the one that takes its place. */
  private final Map<String, String> successors = new HashMap<>();

  RenamedComponents(Forecast forecast) {
    this.forecast = forecast;
    for (PreviewStep step : forecast.steps()) {
      StackResource resource = step.latest();
      if (!resource.isCustom() && !resource.type().startsWith("pulumi:")) {
        if (step.action() == Action.DELETE) {
          deleted.put(resource.urn(), resource);
        } else if (step.action() == Action.CREATE) {
          created.put(resource.urn(), resource);
        }
      }
    }
  }

  List<Finding> merge(List<Finding> findings) {
    if (deleted.isEmpty() || created.isEmpty()) {
      return findings;
    }
    pair(findings);
    Map<String, List<Finding>> groups = new LinkedHashMap<>();
    List<Finding> merged = new ArrayList<>();
    for (Finding finding : findings) {
      String component = oldComponentOf(finding);
      if (successors.containsKey(component)) {
        groups.computeIfAbsent(component, absent -> new ArrayList<>()).add(finding);
      } else {
        merged.add(finding);
      }
    }
    groups.forEach((group, members) -> merged.add(summarise(group, members)));
    return merged;
  }

  /** Pairs two components by a child that keeps its object, or as the only two of their type. */
  private void pair(List<Finding> findings) {
    for (Finding finding : findings) {
      String before = finding.rule().equals(PlanRules.RENAME) ? oldComponentOf(finding) : "";
      String after = outermost(finding.name(), created);
      if (!before.isEmpty() && !after.isEmpty() && Urns.type(before).equals(Urns.type(after))) {
        successors.putIfAbsent(before, after);
      }
    }
    Map<String, List<String>> coming = byType(created);
    byType(deleted)
        .forEach(
            (type, going) -> {
              List<String> candidates = coming.getOrDefault(type, List.of());
              if (going.size() == 1 && candidates.size() == 1) {
                successors.putIfAbsent(going.get(0), candidates.get(0));
              }
            });
  }

  private Map<String, List<String>> byType(Map<String, StackResource> components) {
    return components.keySet().stream()
        .filter(urn -> outermost(urn, components).isEmpty())
        .collect(Collectors.groupingBy(Urns::type));
  }

  private String oldComponentOf(Finding finding) {
    if (finding.rule().equals(PlanRules.RENAME)) {
      return outermost(String.valueOf(finding.details().get("alias")), deleted);
    }
    return finding.rule().equals(DataRule.DESTROYS_DATA) ? outermost(finding.name(), deleted) : "";
  }

  /** Returns the outermost of some components that a resource lies in, or an empty text. */
  private String outermost(String urn, Map<String, StackResource> components) {
    String found = "";
    Set<String> seen = new HashSet<>();
    for (String parent = parentOf(urn);
        !parent.isEmpty() && seen.add(parent);
        parent = parentOf(parent)) {
      found = components.containsKey(parent) ? parent : found;
    }
    return found;
  }

  private String parentOf(String urn) {
    StackResource resource = forecast.get(urn);
    return resource == null ? "" : resource.json().get("parent").stringOr("");
  }

  private Finding summarise(String oldComponent, List<Finding> members) {
    Finding worst =
        Collections.min(
            members, Comparator.comparing(Finding::level).thenComparing(each -> !isOfData(each)));
    String destroyed = names(members, RenamedComponents::isOfData);
    String endangered = names(members, each -> !isOfData(each) && each.level() != Level.NOTE);
    String outcome =
        (destroyed.isEmpty() ? "" : " That destroys any data in " + destroyed + ".")
            + (endangered.isEmpty()
                ? ""
                : " The objects of " + endangered + " may be erased, or their creates refused.");
    String successor = Objects.requireNonNull(successors.get(oldComponent));
    return worst
        .rule()
        .finding(
            Urns.name(successor)
                + ": This component seems to be "
                + Urns.name(oldComponent)
                + ", renamed, so its resources are created anew and the old ones deleted."
                + (outcome.isEmpty() ? " No object that should stay is lost." : outcome))
        .withRemedy(
            "Give the component the resource option aliases: ["
                + JsonText.compact(oldComponent)
                + "]. That covers each child whose name starts with the component's."
                + (destroyed.isEmpty()
                    ? ""
                    : " If the data can be lost, pass --allow with each URN, or a glob of them."))
        .withLevel(worst.level())
        .on(Urns.type(successor), null)
        .at(worst.location())
        .named(successor)
        .withUrns(members.stream().map(Finding::name).toList())
        .withDetail("alias", oldComponent);
  }

  private static boolean isOfData(Finding finding) {
    return finding.rule().equals(DataRule.DESTROYS_DATA);
  }

  private static String names(List<Finding> findings, Predicate<Finding> isWanted) {
    List<String> names =
        findings.stream().filter(isWanted).map(each -> Urns.name(each.name())).sorted().toList();
    return names.isEmpty() ? "" : Words.some(names, MAX_NAMED);
  }
}
