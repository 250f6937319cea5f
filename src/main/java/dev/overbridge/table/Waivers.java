package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Findings, split by a table's {@code accept} entries and set to the levels of its {@code rules}.
 *
 * @param kept the findings that stand, then one for each line of the policy that has no effect
 * @param waived the findings that were reviewed
 * @param off the findings of the rules that are switched off
 */
public record Waivers(List<Finding> kept, List<Finding> waived, List<Finding> off) {
  /**
   * Decides which unused entries a command reports. An entry for another command's rule is reported
   * only if it is so written that it can never match.
   *
   * @param rules the command's rules, whose entries must name what the schemas have
   * @param complete those that the run checked everywhere, whose entries must match a finding
   * @param hasUrns whether the command's findings can ever be about a stack's resources
   */
  public record Scope(Collection<Rule> rules, Collection<Rule> complete, boolean hasUrns) {}

  /**
   * Splits findings.
   *
   * @param schemas all that the findings are about, as an entry may name a removed resource
   */
  public static Waivers apply(
      Table table, List<Finding> findings, Scope scope, List<TerraformNames> schemas) {
    Policy policy = table.policy();
    List<ResourceMatcher> matchers = new ArrayList<>();
    for (TerraformNames names : schemas) {
      matchers.add(new ResourceMatcher(names));
    }
    Set<Finding> accepted = new HashSet<>();
    Map<Finding, Set<String>> openUrns = new HashMap<>();
    List<Finding> idle = new ArrayList<>(policy.ignored());
    for (Acceptance entry : policy.acceptances()) {
      AcceptanceMatcher matcher = new AcceptanceMatcher(entry, schemas, matchers);
      boolean used = false;
      for (Finding finding : findings) {
        if (!matcher.fits(finding)) {
          continue;
        }
        if (entry.urn() == null) {
          used = true;
          accepted.add(finding);
        } else if (finding.urns().stream().anyMatch(matcher::coversUrn)) {
          used = true;
          // A finding about several resources stands until entries cover them all.
          Set<String> open =
              openUrns.computeIfAbsent(finding, absent -> new HashSet<>(absent.urns()));
          open.removeIf(matcher::coversUrn);
          if (open.isEmpty()) {
            accepted.add(finding);
          }
        }
      }
      String message = used ? null : whyIdle(entry, matcher, scope);
      if (message != null) {
        Finding unused = TableRules.UNUSED_ACCEPT.finding(message).at(entry.location());
        idle.add(
            entry.mayBeIdle() && matcher.flawOfForm() == null
                ? unused.withLevel(Level.NOTE)
                : unused);
      }
    }

    List<Finding> kept = new ArrayList<>();
    List<Finding> waived = new ArrayList<>();
    List<Finding> off = new ArrayList<>();
    for (Finding finding : findings) {
      (policy.levels().isOff(finding) ? off : accepted.contains(finding) ? waived : kept)
          .add(finding);
    }
    kept.addAll(idle);
    return new Waivers(policy.levels().applyTo(kept), policy.levels().applyTo(waived), off);
  }

  private static @Nullable String whyIdle(
      Acceptance entry, AcceptanceMatcher matcher, Scope scope) {
    String flaw = matcher.flawOfForm();
    // An entry with a URN may be meant for another stack.
    if (flaw == null && entry.urn() == null && isOf(entry, scope.complete())) {
      String what = entry.resource() + (entry.path() == null ? "" : " " + entry.path());
      return "This entry waives nothing: " + entry.rule() + " does not find " + what + ".";
    }
    if (flaw == null && isOf(entry, scope.rules())) {
      flaw =
          entry.urn() != null && !scope.hasUrns()
              ? "A finding of " + entry.rule() + " has no URN. Name its resource instead."
              : matcher.flawOfNames();
    }
    return flaw == null ? null : "This entry can never match. " + flaw;
  }

  private static boolean isOf(Acceptance entry, Collection<Rule> rules) {
    return rules.stream().anyMatch(rule -> rule.id().equals(entry.rule()));
  }
}
