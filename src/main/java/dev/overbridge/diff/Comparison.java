package dev.overbridge.diff;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.json.JsonValue;
import dev.overbridge.json.References;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.RuleLevels;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares two releases. Only what differs is decoded, so the cost follows the change. */
public final class Comparison {
  private final Upgrade upgrade;
  private final List<Finding> tableFindings = new ArrayList<>();
  private Table table = Table.EMPTY;
  private final @Nullable StackExport stack;
  private boolean affectedOnly;
  private @Nullable VersionStep versions;

  /** {@code references} gives those of the new schema, and is asked only if a type changed. */
  public Comparison(
      Release before, Release after, Supplier<References> references, @Nullable StackExport stack) {
    this.stack = stack;
    upgrade =
        new Upgrade(
            before,
            after,
            new SchemaChanges(),
            new NamedTypeChanges(before, after, references),
            new HashMap<>(),
            stack);
  }

  /** Sets the table whose rules and accept entries apply, and the findings about its rows. */
  public Comparison table(Table table, List<Finding> findings) {
    this.table = table;
    tableFindings.addAll(findings);
    return this;
  }

  /** Leaves out the changes that touch no resource of the stack. */
  public Comparison affectedOnly(boolean affectedOnly) {
    this.affectedOnly = affectedOnly;
    return this;
  }

  public Comparison versions(@Nullable VersionStep versions) {
    this.versions = versions;
    return this;
  }

  public UpgradeReview run() {
    new ResourceDiff(upgrade).run();
    new FunctionDiff(upgrade).run();
    new TypeDiff(upgrade).run();

    Map<Finding, SchemaChange> changes = changes();
    List<TerraformNames> names = List.of(upgrade.after().names(), upgrade.before().names());
    Waivers waivers =
        Waivers.apply(
            table,
            new ArrayList<>(changes.keySet()),
            new Waivers.Scope(List.of(), checkedRules(), true),
            names);
    List<SchemaChange> kept = new ArrayList<>();
    List<Finding> ofTable = new ArrayList<>();
    for (Finding finding : waivers.kept()) {
      SchemaChange change = changes.get(finding);
      if (change == null) {
        ofTable.add(finding);
      } else {
        kept.add(change);
      }
    }
    List<SchemaChange> waived = new ArrayList<>();
    for (Finding finding : waivers.waived()) {
      waived.add(Objects.requireNonNull(changes.get(finding)));
    }

    List<SchemaChange> causes = SharedCauses.of(kept, upgrade.changes());
    StackImpactCounts impact = stack == null ? null : StackImpactCounts.of(causes, affectedOnly);
    if (affectedOnly) {
      causes.removeIf(cause -> cause.touched().isEmpty());
    }
    VersionBump bump = leastBump(!upgrade.changes().all().isEmpty());
    for (SchemaChange cause : causes) {
      bump = bump.atLeast(cause.step());
    }
    List<Finding> findings = new ArrayList<>(judgeVersions(findings(causes), bump));
    findings.addAll(ofTable);
    findings.addAll(levels().applyTo(tableFindings));
    return new UpgradeReview(
        bump,
        findings,
        findings(SharedCauses.of(waived, upgrade.changes())),
        upgrade.changes().additions(),
        versions,
        remarks(),
        impact);
  }

  private RuleLevels levels() {
    return table.policy().levels();
  }

  private List<Finding> findings(List<SchemaChange> causes) {
    List<Finding> findings = new ArrayList<>();
    for (SchemaChange cause : causes) {
      findings.add(cause.toFinding(upgrade.after().behaviour()));
    }
    return findings;
  }

  /**
   * Gives each change a finding of its own, so that the table can accept it before changes are
   * merged.
   */
  private Map<Finding, SchemaChange> changes() {
    List<SchemaChange> changes = upgrade.changes().all();
    if (stack != null) {
      changes.forEach(new StackImpact(stack)::addTo);
    }
    Map<Finding, SchemaChange> byFinding = new HashMap<>();
    for (SchemaChange change : changes) {
      change.level(levels().of(change.rule().rule(), change.level()));
      byFinding.put(change.withoutRemedy(), change);
    }
    return byFinding;
  }

  /** Returns the bump that is left when every finding is waived. */
  private VersionBump leastBump(boolean anyFindings) {
    if (!upgrade.changes().additions().isEmpty()) {
      return VersionBump.MINOR;
    }
    return anyFindings || differ() ? VersionBump.PATCH : VersionBump.NONE;
  }

  private boolean differ() {
    return upgrade.types().differ()
        || !JsonEquality.same(sections(upgrade.before()), sections(upgrade.after()))
        || UpstreamChanges.differ(upgrade);
  }

  /** Leaves out the version, which is what is being decided, and the types, compared already. */
  private static Map<String, JsonValue> sections(Release release) {
    Map<String, JsonValue> sections = release.schema().document().root().members();
    sections.remove("version");
    sections.remove("types");
    return sections;
  }

  /** If the version step is large enough for the breaking changes, they are only warnings. */
  private List<Finding> judgeVersions(List<Finding> findings, VersionBump bump) {
    if (versions == null) {
      return findings;
    }
    List<Finding> judged = new ArrayList<>();
    boolean enough = versions.allows(bump);
    if (!enough) {
      Finding tooSmall =
          DiffRule.VERSION_TOO_SMALL
              .rule()
              .finding(
                  versions.from()
                      + " to "
                      + versions.to()
                      + " is too small a step for "
                      + bump.label()
                      + " changes.")
              .withRemedy("Release it as " + versions.least(bump) + " or later.")
              .at(upgrade.after().file());
      judged.addAll(levels().applyTo(List.of(tooSmall)));
    }
    for (Finding finding : findings) {
      judged.add(
          enough && finding.level() == Level.ERROR ? finding.withLevel(Level.WARNING) : finding);
    }
    return judged;
  }

  /**
   * Returns the rules that could be checked with these inputs. An accept entry for one of them is
   * stale if it waives nothing.
   */
  private List<Rule> checkedRules() {
    Set<DiffRule> unchecked = EnumSet.noneOf(DiffRule.class);
    if (stack == null) {
      unchecked.add(DiffRule.PERMANENT_DIFF_CONFIRMED);
    }
    if (upgrade.before().upstream() == null || upgrade.after().upstream() == null) {
      unchecked.add(DiffRule.ITEM_LIMIT_TIGHTENED);
      unchecked.add(DiffRule.ORDER_NOW_MATTERS);
      unchecked.add(DiffRule.STATE_VERSION_LOWERED);
      unchecked.add(DiffRule.STATE_VERSION_RAISED);
    }
    List<Rule> rules = new ArrayList<>();
    for (DiffRule rule : DiffRule.values()) {
      if (!unchecked.contains(rule)) {
        rules.add(rule.rule());
      }
    }
    return rules;
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (upgrade.before().isBare() || upgrade.after().isBare()) {
      remarks.add("Terraform's schema does not say what replaces, so that was not compared.");
    }
    if (stack != null && stack.resources().stream().noneMatch(this::isOfThisPackage)) {
      remarks.add("The stack has no resource of this provider.");
    }
    return remarks;
  }

  private boolean isOfThisPackage(StackResource resource) {
    return upgrade.before().schema().resources().containsKey(resource.type())
        || upgrade.after().schema().resources().containsKey(resource.type());
  }
}
