package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The audit of an earlier schema, which tells old findings from new ones. */
public final class EarlierAudit {
  private final Set<String> oldUnknown;
  private final Set<String> oldFindings = new HashSet<>();
  private final Auditor now;
  private final Set<String> unchangedRisks = new HashSet<>();
  private final boolean borrowsProbe;

  /**
   * Takes both audits.
   *
   * @param findings all that there is to say of the earlier schema
   * @param borrowsProbe whether that was audited with {@link #lentProbe}
   */
  public EarlierAudit(Auditor before, List<Finding> findings, Auditor now, boolean borrowsProbe) {
    this.now = now;
    this.borrowsProbe = borrowsProbe;
    oldUnknown = new HashSet<>(before.unknown);
    Map<String, Risk> oldRisks = new HashMap<>();
    before.risks.forEach(risk -> oldRisks.put(risk.resource().token(), risk));
    findings.forEach(finding -> oldFindings.add(key(finding)));
    for (Risk risk : now.risks) {
      if (tokensOf(risk.resource().token())
          .map(oldRisks::get)
          .anyMatch(old -> old != null && covers(old, risk))) {
        unchangedRisks.add(risk.resource().token());
      }
    }
  }

  /**
   * Returns today's probe for a schema that was never probed, so that a provider's first probe does
   * not make old risks look new. An input whose mark has changed keeps what its mark says.
   */
  public static ProbedPaths lentProbe(Behaviour now, Behaviour unprobed) {
    Set<String> tokens = new TreeSet<>(now.probed().tokens());
    tokens.retainAll(unprobed.schema().resources().keySet());
    Map<String, List<String>> identities = new HashMap<>(now.probed().identities());
    identities.keySet().retainAll(tokens);
    identities
        .entrySet()
        .removeIf(
            identity ->
                !unprobed
                    .schema()
                    .resource(identity.getKey())
                    .inputs()
                    .properties()
                    .keySet()
                    .containsAll(identity.getValue()));
    return new ProbedPaths(
        tokens, token -> unchangedInputs(now.of(token), unprobed.of(token)), identities, List.of());
  }

  private static Map<PropertyPath, Effect> unchangedInputs(
      ResourceBehaviour now, ResourceBehaviour old) {
    Map<PropertyPath, Effect> effects = new LinkedHashMap<>(now.probed());
    effects
        .keySet()
        .removeIf(
            path ->
                old.provider().schema().propertyAt(old.schema().inputs(), path) == null
                    || old.isMarked(path) != now.isMarked(path));
    return effects;
  }

  /** Returns whether a finding of today's audit is new, is worse, or has one more cause. */
  public boolean isNew(Finding finding) {
    return AuditRules.RISKS.contains(finding.rule())
        ? !unchangedRisks.contains(finding.resource())
        : !oldFindings.contains(key(finding));
  }

  /** Returns the resources that cannot be audited now, and could be or were not there. */
  public List<String> newlyUnknown() {
    return now.unknown.stream()
        .filter(token -> tokensOf(token).noneMatch(oldUnknown::contains))
        .toList();
  }

  String summary(int leftOut) {
    return "Left out "
        + Words.count(leftOut, "finding")
        + " that the base has too."
        + (borrowsProbe
            ? " The base was not probed, so what only the probe shows counts as old."
            : "");
  }

  private Stream<String> tokensOf(String token) {
    return Stream.concat(
        Stream.of(token), now.behaviour.schema().resource(token).aliases().stream());
  }

  private static boolean covers(Risk old, Risk risk) {
    return old.level().compareTo(risk.level()) <= 0
        && risk.triggers().stream()
            .allMatch(
                trigger ->
                    old.triggers().stream()
                        .anyMatch(known -> known.path().contains(trigger.path())));
  }

  /** The words of a finding about a resource may change with the evidence. */
  private static String key(Finding finding) {
    return finding.rule().id()
        + " "
        + (finding.resource() == null
            ? finding.message()
            : finding.resource() + " " + finding.path());
  }
}
