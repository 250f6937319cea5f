package dev.overbridge.audit;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.report.Report;
import dev.overbridge.table.Waivers;
import dev.overbridge.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An audit's findings with its limits and its totals. */
public final class AuditReport {
  private static final int EXAMPLES = 3;
  private static final String MOSTLY_UNKNOWN =
      "Most resources could not be audited, so this is no pass.";

  /** The counts that the audit of a schema and that of a stack have in common. */
  record Totals(long atRisk, long guesses, int accepted, int deleteFirst) {
    static Totals of(Waivers waivers, int deleteFirst) {
      List<Finding> open = risks(waivers.kept());
      long guesses = open.stream().filter(finding -> finding.level() == Level.NOTE).count();
      int accepted = risks(waivers.waived()).size() + risks(waivers.off()).size();
      return new Totals(open.size() - guesses, guesses, accepted, deleteFirst);
    }

    Map<String, Object> json(int resources) {
      Map<String, Object> counts = new LinkedHashMap<>();
      counts.put("resources", resources);
      counts.put("atRisk", atRisk);
      counts.put("guesses", guesses);
      counts.put("accepted", accepted);
      counts.put("deleteFirst", deleteFirst);
      return counts;
    }

    String text() {
      return atRisk
          + " at risk, "
          + guesses
          + " perhaps at risk, "
          + accepted
          + " accepted, "
          + deleteFirst
          + " deleting first";
    }
  }

  private AuditReport() {}

  /**
   * Says that some resources could not be audited, if there are any.
   *
   * @param saveAs where a probe's output should go
   * @param foundByItself whether the next audit would read that file unasked
   */
  public static List<Finding> unknown(
      Auditor audit, List<String> unknown, String saveAs, boolean foundByItself) {
    if (unknown.isEmpty()) {
      return List.of();
    }
    return List.of(
        AuditRules.UNKNOWN
            .finding(
                "The risk is unknown for "
                    + Words.count(unknown.size(), "resource")
                    + ", as nothing says which inputs replace: "
                    + examples(unknown, token -> audit.behaviour.schema().resource(token).name())
                    + ". "
                    + whyUnknown(audit, unknown.get(0)))
            .withLevel(audit.isMostlyUnknown() ? Level.WARNING : Level.NOTE)
            .withRemedy(howToSettle(audit, saveAs, foundByItself)));
  }

  /** Names the first few, as in "a, b, c and 4 more". */
  static <T> String examples(List<T> all, Function<T, String> name) {
    return Words.some(all.stream().map(name).toList(), EXAMPLES);
  }

  private static String whyUnknown(Auditor audit, String token) {
    if (audit.behaviour.isBare()) {
      return "Terraform's own schema does not say what replaces.";
    }
    Answer<Framework> framework = audit.behaviour.of(token).framework();
    return framework.value() == Framework.PLUGIN_FRAMEWORK && framework.basis() != Basis.INFERENCE
        ? "They are on the Plugin Framework, for which a Pulumi schema never shows that."
        : "None of their inputs has willReplaceOnChanges. Either nothing replaces them, or they are on the Plugin Framework, which never sets it.";
  }

  private static String howToSettle(Auditor audit, String saveAs, boolean foundByItself) {
    if (audit.behaviour.probed().tokens().containsAll(audit.unknown)) {
      return "The probe had no answer for some of their inputs. Probe the release that this schema"
          + " bridges, or look those up in upstream's source.";
    }
    if (foundByItself) {
      return "Run overbridge probe, which builds upstream and writes "
          + saveAs
          + ", then audit again.";
    }
    String name = audit.behaviour.names().likelyName(audit.unknown.get(0));
    return "Run overbridge probe terraform-provider-"
        + (name.contains("_") ? name.substring(0, name.indexOf('_')) : name)
        + " --out "
        + saveAs
        + ", then pass it with --probed.";
  }

  /** Says that the findings may be dealt with already, in Go code that is not at hand. */
  public static Finding goNotRead() {
    return AuditRules.GO_NOT_READ.finding(
        "The provider's Go code was not read, so a resource may delete first already through"
            + " DeleteBeforeReplace there. Inside the provider's repository it is taken into"
            + " account.");
  }

  /**
   * Returns the report of the findings that are left after the table's {@code accept} entries. The
   * counts are of the whole schema, with a base too.
   */
  public static Report of(Auditor audit, Waivers waivers, @Nullable EarlierAudit base) {
    Totals totals = Totals.of(waivers, audit.deleteFirst);
    int nothingFound =
        audit.audited
            - audit.risks.size()
            - audit.guarded.size()
            - audit.deleteFirst
            - audit.unknown.size();
    Map<String, Object> counts = totals.json(audit.audited);
    counts.put("guarded", audit.guarded.size());
    counts.put("unknown", audit.unknown.size());
    counts.put("nothingFound", nothingFound);
    Report report =
        new Report(
            "audit",
            base == null ? waivers.kept() : waivers.kept().stream().filter(base::isNew).toList());
    if (audit.isMostlyUnknown()) {
      report.opening(MOSTLY_UNKNOWN);
    }
    report
        .json("counts", counts)
        .json("guarded", audit.guarded)
        .json("unknown", audit.unknown)
        .summary(
            (audit.isMostlyUnknown() ? MOSTLY_UNKNOWN + " " : "")
                + "Audited "
                + Words.count(audit.audited, "resource")
                + ": "
                + totals.text()
                + ", "
                + (audit.guarded.isEmpty() ? "" : audit.guarded.size() + " left to the guard, ")
                + audit.unknown.size()
                + " unknown, "
                + nothingFound
                + " with no risk found.");
    int old = waivers.kept().size() - report.findings().size();
    return base == null ? report : report.json("old", old).summary(base.summary(old));
  }

  static List<Finding> risks(List<Finding> findings) {
    return findings.stream().filter(finding -> AuditRules.RISKS.contains(finding.rule())).toList();
  }
}
