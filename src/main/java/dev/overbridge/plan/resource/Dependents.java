package dev.overbridge.plan.resource;

import dev.overbridge.finding.Finding;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * The resources that the engine deletes ahead of a replacement that deletes first: those that would
 * be replaced if the inputs that they take from it were unknown, and so on from those.
 */
final class Dependents {
  enum Fate {
    DELETED,
    KEPT,
    UNKNOWN
  }

  private Dependents() {}

  /** {@code deleted} is told of each dependent that goes. */
  static List<Finding> of(
      StackExport stack,
      String urn,
      BiFunction<StackResource, Set<String>, Fate> judge,
      Consumer<StackResource> deleted) {
    Set<String> doomed = new LinkedHashSet<>(List.of(urn));
    List<String> doubtful = new ArrayList<>();
    for (StackResource resource : stack.resources()) {
      if (!resource.isCustom() || resource.isExternal() || doomed.contains(resource.urn())) {
        continue;
      }
      Set<String> inputs = new TreeSet<>();
      resource
          .propertyDependencies()
          .forEach(
              (input, sources) -> {
                if (sources.stream().anyMatch(doomed::contains)) {
                  inputs.add(input);
                }
              });
      boolean follows =
          doomed.contains(resource.json().get("deletedWith").stringOr(""))
              || doomed.contains(resource.providerUrn())
              || resource.json().get("replaceWith").strings().stream().anyMatch(doomed::contains);
      Fate fate =
          follows ? Fate.DELETED : inputs.isEmpty() ? Fate.KEPT : judge.apply(resource, inputs);
      if (fate == Fate.DELETED) {
        doomed.add(resource.urn());
        deleted.accept(resource);
      } else if (fate == Fate.UNKNOWN) {
        doubtful.add(resource.name());
      }
    }
    doomed.remove(urn);
    List<Finding> findings = new ArrayList<>();
    if (!doomed.isEmpty()) {
      List<String> lastFirst = new ArrayList<>(doomed);
      Collections.reverse(lastFirst);
      String names = Words.list(lastFirst.stream().map(Urns::name).toList(), "and");
      findings.add(
          PlanRules.DEPENDENTS
              .finding(
                  "The engine first deletes what depends on it, and creates that again afterwards: "
                      + names
                      + ".")
              .withDetail("dependents", lastFirst));
    }
    if (!doubtful.isEmpty()) {
      findings.add(
          PlanRules.CANNOT_TELL
              .finding(
                  "The engine may first delete "
                      + Words.list(doubtful, "and")
                      + " too: nothing here says whether the inputs that come from this resource replace.")
              .withRemedy("Run pulumi preview, which asks every provider."));
    }
    return findings;
  }
}
