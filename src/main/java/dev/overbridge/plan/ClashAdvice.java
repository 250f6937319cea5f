package dev.overbridge.plan;

import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.RowText;
import dev.overbridge.finding.Finding;
import dev.overbridge.inference.Holds;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What to say and to do about a replacement that creates first, and clashes with the old object.
 */
public final class ClashAdvice {
  /** What else bears on the advice. */
  public enum Circumstance {
    /** The engine leaves the old object in place. */
    RETAINED,
    /** The engine decides on the replacement without asking the provider. */
    UNASKED,
    NEW_PROVIDER,
    ORDER_UNKNOWN,
    /** The table deletes first, and the engine does not. */
    ROW_IGNORED,
    /** All that the program may have changed is a secret that cannot be read. */
    MASKED,
    /** All that it seems to have changed is how a value is spelled. */
    RESPELLED
  }

  private final ResourceType type;
  private final Clash clash;
  private final Map<Circumstance, Boolean> circumstances;

  public ClashAdvice(ResourceType type, Clash clash, Map<Circumstance, Boolean> circumstances) {
    this.type = type;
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
    String remedy =
        (is(Circumstance.ORDER_UNKNOWN) ? "Preview with --show-replacement-steps. " : "")
            + remedy(changes, unexplained);
    Finding finding =
        clash.grounds().cite(PlanRules.CREATE_FIRST.finding(message).withRemedy(remedy));
    return retained || is(Circumstance.NEW_PROVIDER)
        ? finding
        : GuardAdvice.add(finding, type, clash, is(Circumstance.UNASKED));
  }

  private String remedy(List<Change> changes, Collection<String> unexplained) {
    List<Change> causes = changes.stream().filter(Change::replaces).toList();
    Set<String> paths = new TreeSet<>(unexplained);
    causes.forEach(cause -> paths.add(upToAnIndex(cause.path()).toString()));
    if (causes.stream().noneMatch(Change::byProgram) || is(Circumstance.RESPELLED)) {
      return findTheCause(paths);
    }
    if (is(Circumstance.RETAINED)) {
      return "The old object is retained, so no order makes room for the new one. Avoid the replacement, or give the new object another name.";
    }
    String advice =
        DeleteFirst.advice(
            clash.contents(),
            how(),
            "Avoid the replacement, or add a second resource under another name and move the data to it. The resource option protect: true stops the replacement meanwhile.");
    if (clash.contents().holds() != Holds.DATA && is(Circumstance.UNASKED)) {
      advice +=
          " The engine does not ask the provider about this replacement, so a row built into it cannot change the order.";
    }
    return is(Circumstance.MASKED)
        ? "Check that the program really changed the secret, as drift in it would look the same. If it did not, run pulumi refresh or set the resource option ignoreChanges, and leave the order alone. If it did, go on as follows. "
            + advice
        : advice;
  }

  private String how() {
    if (is(Circumstance.UNASKED)) {
      return DeleteFirst.BY_OPTION;
    }
    if (is(Circumstance.ROW_IGNORED)) {
      return DeleteFirst.BY_OPTION
          + ". The table deletes first here, so either the preview ran with neither overbridge run nor a provider that has the Go file, or the program sets the option to false";
    }
    return DeleteFirst.how(type.provider(), type.rowName(), rowValue());
  }

  /**
   * An identity makes the provider skip deletes, so keys that are less than firm go under {@code
   * exclusive}, which only decides the order.
   */
  private String rowValue() {
    String onClash = "{when: clash}";
    if (clash.kind() == Clash.Kind.HOLDING && !type.row().exclusive().isEmpty()) {
      return onClash;
    }
    if (clash.kind() == Clash.Kind.OBJECT) {
      if (type.row().identity() != null) {
        return onClash;
      }
      List<PropertyPath> firm = type.firmIdentity();
      if (firm != null) {
        return onClash + " and " + RowText.identity(firm);
      }
      // An entry that is wholly unset agrees with nothing, although the object is the same.
      if (clash.keys().stream().noneMatch(this::isSet)) {
        return "true";
      }
    }
    // All of the keys match fewer edits, but also those of an object that holds none of the thing.
    List<String> entry =
        clash.contents().holds() == Holds.ONLY_INPUTS ? clash.keys() : clash.entry();
    return onClash + " and exclusive: [" + RowText.entry(entry) + "]";
  }

  /** Without a schema, keys are taken from the inputs that are set. */
  private boolean isSet(String key) {
    return !type.isKnown() || type.requiredInputs().contains(key) || type.autonamed().contains(key);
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
