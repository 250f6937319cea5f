package dev.overbridge.audit;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.StackResource;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Finds the resources of a stack that a rename or a removal harms, by the built-in tables. No
 * schema shows that.
 */
final class KnownStakes {
  private final List<StackResource> overwritten = new ArrayList<>();
  private final List<StackResource> holdingData = new ArrayList<>();

  void add(StackResource resource, ResourceBehaviour type) {
    if (resource.isProtected() || resource.isRetainedOnDelete()) {
      return;
    }
    List<PropertyPath> identity = type.builtIn().row().identity();
    List<String> madeUp = Objects.requireNonNullElse(resource.defaults(), List.of());
    if (identity != null
        && type.builtIn().overwrites()
        && identity.stream()
            .map(PropertyPath::topLevel)
            .noneMatch(key -> madeUp.contains(key) && type.autoNamed().value().contains(key))) {
      overwritten.add(resource);
    }
    if (type.contents().basis() == Basis.BUILT_IN
        && type.contents().value().holds() == Holds.DATA) {
      holdingData.add(resource);
    }
  }

  /** Returns at most one finding of each kind, however many resources it is about. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    if (!overwritten.isEmpty()) {
      findings.add(
          finding(
              AuditRules.RENAME_ERASES,
              "Under plain Pulumi, a rename or --replace erases the object of ",
              overwritten));
    }
    if (!holdingData.isEmpty()) {
      findings.add(
          finding(
              AuditRules.REMOVAL_LOSES_DATA,
              "Under plain Pulumi, a removal or a replacement destroys the data of ",
              holdingData));
    }
    return findings;
  }

  private static Finding finding(Rule rule, String lead, List<StackResource> resources) {
    return rule.finding(
            lead
                + Words.count(resources.size(), "resource")
                + ": "
                + AuditReport.examples(resources, StackResource::name)
                + ". This comes from Overbridge's built-in tables.")
        .withRemedy(rule.remedy())
        .withUrns(resources.stream().map(StackResource::urn).toList());
  }
}
