package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.bridge.TokenRules;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Glob;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Findings, split by a table's {@code accept} entries.
 *
 * @param kept the findings that no entry waives, then one for each entry that waives none
 * @param waived the findings that were reviewed
 */
public record Waivers(List<Finding> kept, List<Finding> waived) {
  /**
   * Splits findings.
   *
   * @param complete the rules that this run checked everywhere; an unused entry of any other rule
   *     is meant for another command, and is not reported
   * @param schemas all that the findings are about, as an entry may name a removed resource
   */
  public static Waivers apply(
      Table table,
      List<Finding> findings,
      Collection<Rule> complete,
      List<TerraformNames> schemas) {
    List<Finding> kept = new ArrayList<>(findings);
    List<Finding> waived = new ArrayList<>();
    List<Finding> unused = new ArrayList<>();
    List<ResourceMatcher> matchers = new ArrayList<>();
    for (TerraformNames names : schemas) {
      matchers.add(new ResourceMatcher(names));
    }
    for (Acceptance entry : table.acceptances()) {
      List<Finding> matched = matching(entry, findings, schemas, matchers);
      if (!matched.isEmpty()) {
        kept.removeAll(new HashSet<>(matched));
      } else if (complete.stream().anyMatch(rule -> rule.id().equals(entry.rule()))) {
        String what = entry.resource() + (entry.path() == null ? "" : " " + entry.path());
        unused.add(
            TableRules.UNUSED_ACCEPT
                .finding(
                    "This entry waives nothing: " + entry.rule() + " does not find " + what + ".")
                .at(entry.location()));
      }
    }
    if (kept.size() < findings.size()) {
      waived.addAll(findings);
      waived.removeAll(new HashSet<>(kept));
    }
    kept.addAll(unused);
    return new Waivers(kept, waived);
  }

  private static List<Finding> matching(
      Acceptance entry,
      List<Finding> findings,
      List<TerraformNames> schemas,
      List<ResourceMatcher> matchers) {
    Set<String> tokens = new HashSet<>();
    for (ResourceMatcher matcher : matchers) {
      tokens.addAll(matcher.match(entry.resource()));
    }
    // Functions, types and the provider have tokens too, but no Terraform resource name.
    Glob anyToken = new Glob(entry.resource());
    List<Finding> matched = new ArrayList<>();
    for (Finding finding : findings) {
      String token = finding.resource() == null ? "" : finding.resource();
      if (finding.rule().id().equals(entry.rule())
          && (tokens.contains(token)
              || anyToken.matches(token)
              || (schemas.isEmpty() && TokenRules.fits(entry.resource(), token)))
          && coversPath(entry, finding, token, schemas)) {
        matched.add(finding);
      }
    }
    return matched;
  }

  private static boolean coversPath(
      Acceptance entry, Finding finding, String token, List<TerraformNames> schemas) {
    PropertyPath accepted = entry.path();
    String path = finding.path();
    if (accepted == null || path == null) {
      return accepted == null;
    }
    for (TerraformNames names : schemas) {
      if (names.schema().resources().containsKey(token)) {
        try {
          accepted = names.resolve(token, accepted);
          break;
        } catch (PathException expected) {
          // It may be an input of the other schema, or an output in Pulumi's spelling.
        }
      }
    }
    try {
      return accepted.contains(PropertyPath.parse(path));
    } catch (PathException e) {
      return false;
    }
  }
}
