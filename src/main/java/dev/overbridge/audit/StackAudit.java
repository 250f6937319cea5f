package dev.overbridge.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.report.Report;
import dev.overbridge.stack.StackPackage;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Row;
import dev.overbridge.table.Waivers;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** Narrows the audits of a stack's providers to the stack's own resources. */
public final class StackAudit {

  /** Why the risk of some resources is unknown. Providers that share it share a finding. */
  private record Doubt(String why, Level level, String remedy) {}

  private final Function<StackResource, Location> places;
  private final Map<Doubt, Map<String, List<StackResource>>> doubts = new LinkedHashMap<>();
  private final KnownStakes stakes = new KnownStakes();
  private final List<Risk> risks = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<String> providers = new ArrayList<>();
  private final List<StackResource> unknown = new ArrayList<>();
  private int resources;
  private int deleteFirst;
  private int shielded;
  private int nothingFound;

  /** {@code places} gives the location for a finding on a resource. */
  public StackAudit(Function<StackResource, Location> places) {
    this.places = places;
  }

  /** Adds a provider's resources. {@code howToSettle} is the remedy for those of unknown risk. */
  public void add(StackPackage provider, Auditor audit, String howToSettle) {
    count(provider);
    Set<String> unsettled = new HashSet<>(audit.unknown());
    Map<String, List<StackResource>> byToken = new HashMap<>();
    List<StackResource> open = new ArrayList<>();
    for (StackResource resource : provider.resources()) {
      boolean inSchema = audit.behaviour.schema().resources().containsKey(resource.type());
      String token = inSchema ? audit.behaviour.names().currentOf(resource.type()) : "";
      if (inSchema) {
        stakes.add(resource, audit.behaviour.of(token));
      }
      if (!inSchema || unsettled.contains(token)) {
        open.add(resource);
      } else {
        byToken.computeIfAbsent(token, absent -> new ArrayList<>()).add(resource);
      }
    }
    Set<String> atRisk = new HashSet<>();
    for (Risk risk : audit.risks) {
      String token = risk.resource().token();
      atRisk.add(token);
      for (StackResource resource : byToken.getOrDefault(token, List.of())) {
        if (claimsNothing(resource, risk)) {
          nothingFound++;
        } else if (isShielded(resource, risk)) {
          shielded++;
        } else {
          risks.add(risk.of(resource));
          findings.add(about(resource, RowRisks.atRow(risk.of(resource))));
        }
      }
    }
    provider.resources().stream()
        .map(StackResource::type)
        .filter(audit.behaviour.schema().resources()::containsKey)
        .distinct()
        .sorted()
        .map(audit.behaviour::of)
        .forEach(
            type -> {
              findings.addAll(RowRisks.harm(type));
              findings.addAll(MissingReplacements.of(type));
            });
    byToken.keySet().removeAll(atRisk);
    byToken.forEach(
        (token, safe) -> {
          Row row = audit.behaviour.of(token).row();
          if (row.deletesFirst() || row.deletesFirstOnClash()) {
            deleteFirst += safe.size();
          } else {
            nothingFound += safe.size();
          }
        });
    if (!open.isEmpty()) {
      addDoubt(
          provider,
          open,
          new Doubt(
              "The schema does not say what replaces them.",
              AuditRules.UNKNOWN.level(),
              howToSettle));
    }
  }

  /** Adds a provider whose resources cannot be audited, for a reason in whole sentences. */
  public void addUnread(StackPackage provider, String why, Level level) {
    count(provider);
    addDoubt(provider, provider.resources(), new Doubt(why, level, ""));
  }

  /** Says that a provider's binary gave no answers, for a reason in whole sentences. */
  public void addFailedProbe(StackPackage provider, String why) {
    findings.add(
        AuditRules.UNKNOWN
            .finding(
                "The Terraform provider of " + provider.label() + " could not be probed. " + why)
            .withLevel(Level.WARNING));
  }

  private void count(StackPackage provider) {
    providers.add(provider.label());
    resources += provider.resources().size();
  }

  /** Returns whether the risk is over something that this one resource does not hold. */
  private static boolean claimsNothing(StackResource resource, Risk risk) {
    JsonNode inputs = resource.inputs();
    return risk.main().identity() == null
        && risk.conflict().claims().stream()
            .allMatch(claim -> claim.compare(Spellings.NONE, inputs, inputs) == Sameness.DIFFERENT);
  }

  /**
   * Returns whether this one resource is safe from its type's risk, by an option or an automatic
   * name.
   */
  private static boolean isShielded(StackResource resource, Risk risk) {
    List<String> defaults = resource.defaults();
    String autoName = risk.main().autoName();
    boolean getsFreshName =
        defaults != null
            && risk.conflict().claims().isEmpty()
            && autoName != null
            && defaults.contains(autoName);
    List<PropertyPath> ignored = PropertyPath.parseAll(resource.ignoreChanges());
    return getsFreshName
        || resource.isProtected()
        || (resource.isRetainedOnDelete() && risk.rule().equals(AuditRules.SILENT_LOSS))
        || risk.triggers().stream()
            .allMatch(trigger -> ignored.stream().anyMatch(path -> path.contains(trigger.path())));
  }

  private Finding about(StackResource resource, Finding risk) {
    return risk.withMessage(resource.urn() + ": " + risk.message())
        .named(resource.urn())
        .at(places.apply(resource));
  }

  private void addDoubt(StackPackage provider, List<StackResource> open, Doubt doubt) {
    unknown.addAll(open);
    doubts
        .computeIfAbsent(doubt, absent -> new LinkedHashMap<>())
        .computeIfAbsent(provider.label(), absent -> new ArrayList<>())
        .addAll(open);
  }

  private static Finding unknown(Doubt doubt, Map<String, List<StackResource>> byProvider) {
    List<StackResource> open = byProvider.values().stream().flatMap(List::stream).toList();
    Finding finding =
        AuditRules.UNKNOWN
            .finding(
                "The risk is unknown for "
                    + Words.count(open.size(), "resource")
                    + " of "
                    + Words.list(byProvider.keySet(), "and")
                    + ": "
                    + AuditReport.examples(open, StackResource::name)
                    + ". "
                    + doubt.why())
            .withLevel(doubt.level())
            .withUrns(open.stream().map(StackResource::urn).toList());
    return doubt.remedy().isEmpty() ? finding : finding.withRemedy(doubt.remedy());
  }

  /** Returns a finding for each resource at risk, and for each reason that a risk is unknown. */
  public List<Finding> findings() {
    List<Finding> all = new ArrayList<>(findings);
    all.addAll(stakes.findings());
    doubts.forEach((doubt, byProvider) -> all.add(unknown(doubt, byProvider)));
    if (!AuditReport.risks(findings).isEmpty()) {
      all.add(
          AuditRules.GO_NOT_READ
              .finding(
                  "A resource may delete first already. An export does not record the option deleteBeforeReplace, and a schema does not show what its provider sets in Go.")
              .withRemedy(
                  "To see the order, edit an input that a finding names and run pulumi preview --show-replacement-steps."));
    }
    return all;
  }

  /** Returns the tokens of the resources that could not be audited. */
  public List<String> unknown() {
    SortedSet<String> tokens = new TreeSet<>();
    unknown.forEach(resource -> tokens.add(resource.type()));
    return List.copyOf(tokens);
  }

  /** Returns a row for each type that {@code open} is about. */
  public List<SuggestedRow> suggestions(List<Finding> open) {
    return Suggestions.rows(risks, List.of(), open);
  }

  /** Returns the report of what the table's {@code accept} entries leave. */
  public Report report(Waivers waivers) {
    AuditReport.Totals totals = AuditReport.Totals.of(waivers, deleteFirst);
    Map<String, Object> counts = totals.json(resources);
    counts.put("shielded", shielded);
    counts.put("unknown", unknown.size());
    counts.put("nothingFound", nothingFound);
    return new Report("audit", waivers.kept())
        .json("counts", counts)
        .json("unknown", unknown())
        .json("providers", providers)
        .summary(
            "Audited "
                + Words.count(resources, "resource")
                + " of "
                + Words.count(providers.size(), "provider")
                + ": "
                + totals.text()
                + ", "
                + shielded
                + " shielded by an option or an automatic name, "
                + unknown.size()
                + " unknown, "
                + nothingFound
                + " with no risk found.");
  }
}
