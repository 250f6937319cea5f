package dev.overbridge.plan;

import dev.overbridge.advice.Fix;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Words the finding on a replacement that creates first, and clashes with the old object. */
public final class ClashFinding {
  /** What else bears on the finding. */
  public enum Circumstance {
    /** The engine leaves the old object in place. */
    RETAINED,
    NEW_PROVIDER,
    ORDER_UNKNOWN,
    /** The table deletes first, and the engine does not. */
    ROW_IGNORED,
    /** All that the program may have changed is a secret that cannot be read. */
    MASKED,
    /** All that it seems to have changed is how a value is spelled. */
    RESPELLED
  }

  private final Clash clash;
  private final Map<Circumstance, Boolean> circumstances;

  public ClashFinding(Clash clash, Map<Circumstance, Boolean> circumstances) {
    this.clash = clash;
    this.circumstances = circumstances;
  }

  /** Returns whether nothing leaves the harm in doubt. */
  public boolean isFirm() {
    return clash.certain() && !is(Circumstance.NEW_PROVIDER) && !is(Circumstance.ORDER_UNKNOWN);
  }

  /**
   * Returns the finding.
   *
   * @param unexplained keys that the provider blames, and that no change bears out
   */
  public Finding finding(List<Change> changes, Collection<String> unexplained) {
    boolean retained = is(Circumstance.RETAINED);
    String message =
        clash.headline(retained, isFirm())
            + (is(Circumstance.ORDER_UNKNOWN)
                ? " The preview does not show the order of this replacement. If it creates first, the new resource "
                : " The replacement creates first, and the new resource ")
            + clash.describe(retained)
            + "."
            + (is(Circumstance.NEW_PROVIDER)
                ? " That holds if both providers reach the same account, which the preview does not show."
                : "");
    Fix fix =
        fix(changes, unexplained)
            .after(is(Circumstance.ORDER_UNKNOWN) ? "Preview with --show-replacement-steps." : "");
    return clash.grounds().cite(fix.on(PlanRules.CREATE_FIRST.finding(message)));
  }

  private Fix fix(List<Change> changes, Collection<String> unexplained) {
    List<Change> causes = changes.stream().filter(Change::replaces).toList();
    Set<String> paths = new TreeSet<>(unexplained);
    causes.forEach(cause -> paths.add(upToAnIndex(cause.path()).toString()));
    if (causes.stream().noneMatch(Change::byProgram) || is(Circumstance.RESPELLED)) {
      return Fix.of(findTheCause(paths));
    }
    if (is(Circumstance.RETAINED)) {
      return Fix.of(
          "The old object is retained, so it stays in the new one's way. Avoid the replacement, or give the new object another name.");
    }
    Fix fix = clash.advice().forReplacement(clash.conflict());
    if (is(Circumstance.ROW_IGNORED)) {
      fix =
          fix.after(
              "The table's delete-first order is not in effect. Either the program overrules it, or the preview ran without overbridge run and the provider does not have the table built in.");
    }
    return is(Circumstance.MASKED)
        ? fix.after(
            "Check that the program really changed the secret, as drift in it would look the same. If it did not, run pulumi refresh or set the resource option ignoreChanges. If it did, go on as follows.")
        : fix;
  }

  /** Whatever replaces it unasked would do so on every run, so no order is a remedy. */
  private String findTheCause(Set<String> paths) {
    if (paths.isEmpty()) {
      return "Nothing shows that the program changed an input that replaces it, so find the cause before going on. Run pulumi refresh, and preview again. The resource option protect: true stops the replacement meanwhile.";
    }
    String lead =
        is(Circumstance.RESPELLED)
            ? "Only the spelling of "
                + Words.list(paths, "and")
                + " changes, which may be the server's doing. Make"
            : "The program did not change "
                + Words.list(paths, "or")
                + ", so find out what did: the server, an edit by hand or a new release of the provider. Run pulumi refresh, and make";
    return lead
        + " the program agree with the state. Or, to keep what is there, set the resource option ignoreChanges: "
        + JsonText.compact(paths)
        + ".";
  }

  private boolean is(Circumstance circumstance) {
    return circumstances.getOrDefault(circumstance, false);
  }

  /** An index in the state need not be the program's, as a set has no order. */
  public static PropertyPath upToAnIndex(PropertyPath path) {
    for (int i = 1; i < path.steps().size(); i++) {
      if (path.steps().get(i).kind() == PropertyPath.Kind.INDEX) {
        return path.prefix(i);
      }
    }
    return path;
  }
}
