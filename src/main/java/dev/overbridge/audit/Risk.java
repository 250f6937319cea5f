package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.behaviour.inference.Contents;
import dev.overbridge.behaviour.inference.Identity;
import dev.overbridge.behaviour.inference.Outcome;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Resource;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource that can be replaced, creating first, while its remote identity stays the same.
 *
 * @param triggers the paths that do so; never empty
 * @param autoName a key that the bridge makes up afresh unless the program sets it
 */
record Risk(
    Resource resource,
    Identity identity,
    Contents contents,
    List<Trigger> triggers,
    @Nullable String autoName,
    boolean confident) {

  private static final int MAX_LISTED = 6;

  /** Worst first: what is certain, then what is silent, then what is rotated as a routine. */
  static Comparator<Risk> byRank() {
    return Comparator.comparing(Risk::level)
        .thenComparing(risk -> risk.identity.outcome())
        .thenComparing(risk -> !risk.hasSecretTrigger())
        .thenComparing(risk -> risk.autoName != null)
        .thenComparing(risk -> -risk.paths().size())
        .thenComparing(risk -> risk.resource.token());
  }

  Level level() {
    return confident ? rule().level() : bypassesTheBridge() ? Level.WARNING : Level.NOTE;
  }

  /**
   * The bridge takes any name that a program sets to be unique, and deletes first. A replacement
   * that a row adds gets no such care, which is worth a warning even if the identity is a guess.
   */
  private boolean bypassesTheBridge() {
    return autoName != null && triggers.stream().anyMatch(t -> t.cause() == Trigger.Cause.ROW);
  }

  /**
   * Returns what must be settled before the resource deletes first. That is nothing only where
   * creating first loses the object anyway, and its inputs make all of it again.
   */
  @Nullable String question() {
    return switch (contents.holds()) {
      case DATA ->
          "It seems to hold data, going by " + contents.evidence() + ". Can all of that be lost?";
      case UNKNOWN -> "Does it hold anything that its inputs cannot make again?";
      case ONLY_INPUTS -> {
        if (!confident) {
          yield "Are the old and the new one really the same remote object?";
        }
        yield identity.outcome() == Outcome.LOSS
            ? null
            : "The create may only be refused, which is harmless. Is a gap in service better?";
      }
    };
  }

  /** Returns what goes wrong, in one sentence. */
  String explanation() {
    List<String> keys = identity.keys();
    List<String> sets = identity.sets();
    return (autoName == null ? "A" : "If the program sets " + autoName + ", a")
        + " change to "
        + few(paths(), "or")
        + " replaces it with the same "
        + (keys.isEmpty() ? "identity" : few(keys, "and"))
        + (sets.isEmpty() ? "" : " and overlapping " + few(sets, "or"))
        + (confident ? ", so " : ", so it may be that ")
        + identity.outcome().clause(contents.holds())
        + ".";
  }

  /** {@code rowName} is how a table would name the resource. */
  Finding finding(Behaviour provider, String rowName) {
    List<String> paths = paths();
    String basis = identity.confident() ? "comes from " : "is a guess from ";
    return rule()
        .finding(explanation() + " The identity " + basis + identity.evidence() + ".")
        .withLevel(level())
        .on(resource.token(), paths.size() == 1 ? paths.get(0) : null)
        .at(resource.json().location())
        .withRemedy(
            (bypassesTheBridge() ? "The bridge does not delete first for what a row adds. " : "")
                + DeleteFirst.advice(
                    contents,
                    DeleteFirst.how(provider, rowName, "true"),
                    DeleteFirst.readerHasTable(provider)
                        ? "Accept the finding, and tell users to set the resource option protect."
                        : "Set the resource option protect: true, which stops a replacement."))
        .withDetail("identity", identity.keys())
        .withDetail("triggers", paths)
        .withDetail("evidence", identity.evidence());
  }

  private Rule rule() {
    return identity.outcome() == Outcome.LOSS
        ? AuditRules.SILENT_LOSS
        : AuditRules.DUPLICATE_CREATE;
  }

  /** Returns the triggers' paths, less those that lie under another. */
  private List<String> paths() {
    List<PropertyPath> outermost = new ArrayList<>();
    for (Trigger trigger : triggers) {
      if (outermost.stream().noneMatch(path -> path.contains(trigger.path()))) {
        outermost.add(trigger.path());
      }
    }
    return outermost.stream().map(PropertyPath::toString).toList();
  }

  private boolean hasSecretTrigger() {
    for (Trigger trigger : triggers) {
      Property input = resource.inputs().get(trigger.path().topLevel());
      if (input != null && input.isSecret()) {
        return true;
      }
    }
    return false;
  }

  private static String few(List<String> names, String conjunction) {
    List<String> listed = new ArrayList<>(names);
    if (names.size() > MAX_LISTED) {
      listed.subList(MAX_LISTED - 1, names.size()).clear();
      listed.add(names.size() - listed.size() + " more");
    }
    return Words.list(listed, conjunction);
  }
}
