package dev.overbridge.advice;

import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Rule;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the fixes and the rows for one resource type. Used as printed, none deletes data, takes a
 * dependent along or leaves access in force. Three rules see to that:
 *
 * <ul>
 *   <li>An identity is advised only if it has every input that names the object, and no value.
 *   <li>Deleting first is offered only against a create that is refused, and only commented out.
 *   <li>A resource lets go of an object only if another declares all that it stood for.
 * </ul>
 */
public final class Advice {
  /** The remedy of a rule whose findings each have their own. */
  public static final String FOR_A_CLASH =
      "Deploy with overbridge run, whose guard keeps the object. A maintainer can build that guard into the provider with overbridge init. If the object holds data, avoid the replacement.";

  static final String COST_OF_DELETING_FIRST =
      "It destroys the old object and whatever it holds, and takes dependents with it.";

  private final ObjectFacts type;

  public Advice(ObjectFacts type) {
    this.type = type;
  }

  /** Returns the fix for a replacement that creates first, while the old object is in the way. */
  public Fix forReplacement(Conflict conflict) {
    List<String> sentences = new ArrayList<>();
    Contents contents = type.contents().value();
    if (contents.holds() == Holds.DATA) {
      sentences.add(
          "It seems to hold data, going by "
              + contents.evidence()
              + ". Avoid the replacement, or add a second resource under another name and move the data to it. The resource option protect: true stops the replacement meanwhile.");
    } else if (conflict.outcome() == Outcome.DUPLICATE) {
      sentences.add(
          "If the create is refused, nothing is lost: undo the change. For a new object, add a second resource that has nothing in common with this one.");
    }
    Fix fix = conflict.kind() == Conflict.Kind.HOLDING ? Fix.of("") : forSkipping(conflict);
    Map<String, Object> lastResort = lastResort(conflict, type.row().identity() != null);
    if (fix.row().isEmpty() && !lastResort.isEmpty()) {
      fix =
          Fix.of(
                  "Deleting first is the last resort, once a run has shown that the create is refused. "
                      + COST_OF_DELETING_FIRST
                      + " So its row is commented out: # "
                      + RowYaml.entry(type.rowName(), lastResort))
              .after(fix.text());
    }
    return fix.after(String.join(" ", sentences));
  }

  /** Returns the fix for a replacement that may keep its object, going by a schema alone. */
  public Fix forPossibleClash() {
    return forSkipping(Conflict.ofOneObject("", Values.object()));
  }

  /** Returns how to keep the delete of an old resource from hitting an object that stays. */
  public Fix forSkipping(Conflict conflict) {
    if (type.hasGuardBuiltIn()) {
      return forHelpingTheGuard(conflict);
    }
    String how =
        type.isInItsRepository()
            ? "Build the provider with the Go file from overbridge apply"
            : "Deploy with overbridge run";
    String what =
        conflict.kind() == Conflict.Kind.OVERLAP
            ? ", whose guard restores what the delete takes from the new resource."
            : ", whose guard skips a delete that would erase the object.";
    return forWhatReadCannotShow(conflict).after(how + what);
  }

  /** Returns what the guard in the Go file has to be told, so that no delete loses data. */
  private Fix forHelpingTheGuard(Conflict conflict) {
    if (type.isRestorable()) {
      return Fix.of("The provider's guard keeps or restores an object that the delete hits.");
    }
    Fix identity = forWhatReadCannotShow(conflict);
    return identity.row().isEmpty() && type.row().holdsData() == null
        ? Fix.of(
            "Set holdsData in its row. With holdsData: true, the guard holds back a delete that may erase the object. With false, it may create an erased object again.")
        : identity.after("The provider's guard skips a delete that would erase the object.");
  }

  /**
   * Returns the row that does the guard's job where the provider's Read is blind, if it is known.
   */
  public Fix forWhatReadCannotShow(Conflict conflict) {
    List<PropertyPath> identity = identity(conflict);
    return identity == null
        ? Fix.of("")
        : addRow(
            "Where the provider's Read cannot show that two resources are one object, add the row",
            RowKey.IDENTITY,
            identity);
  }

  /**
   * Returns the fix for a resource that goes, while another still has its object.
   *
   * @param declaresTheSame whether the two have equal inputs
   */
  public Fix forLettingGo(Conflict conflict, String name, boolean declaresTheSame) {
    return mayLetGo(conflict, declaresTheSame)
        ? forSkipping(conflict)
            .after(
                "Set the resource option retainOnDelete: true on "
                    + name
                    + " and deploy that first, so that it lets go of the object without deleting it.")
        : afterTheDelete();
  }

  /** Returns the fix for a delete that an earlier run left pending, and that hits a live object. */
  public Fix forPendingDelete(Conflict conflict, boolean declaresTheSame) {
    return mayLetGo(conflict, declaresTheSame)
        ? forSkipping(conflict)
            .after(
                "If the two are one object, take the entry that has \"delete\": true out of the state before you deploy, with pulumi stack export and pulumi stack import.")
        : afterTheDelete();
  }

  /** A grant that is never revoked keeps what only it gave. */
  private boolean mayLetGo(Conflict conflict, boolean declaresTheSame) {
    return declaresTheSame
        || (conflict.kind() == Conflict.Kind.OBJECT && !type.inference().isTie());
  }

  private static Fix afterTheDelete() {
    return Fix.of(
        "The delete has to run, or any access or setting that only the old resource declares would stay in force. Deploy with overbridge run, whose guard restores what the delete takes from the other resource.");
  }

  /**
   * Returns a fix that ends in a row with one key.
   *
   * @param lead the start of a sentence that ends in "the row"
   * @throws IllegalArgumentException for a key that replaces or deletes
   */
  public Fix addRow(String lead, RowKey key, Object value) {
    if (key.replaces() || key == RowKey.DELETE_BEFORE_REPLACE) {
      throw new IllegalArgumentException("not safe to advise: " + key);
    }
    String row = RowYaml.entry(type.rowName(), Map.of(key.key(), value));
    String where = type.readerHasTable() ? " " : " (in a table for overbridge run) ";
    return new Fix(lead + where + row, row);
  }

  /** This is the one replacement that is advised, as a server has shown what the update does. */
  public static String forAbandonedObject(BuiltInRow builtIn, PropertyPath input) {
    return "To have such a change replace the resource, add the row "
        + RowYaml.entry(builtIn.name(), Map.of(RowKey.FORCE_NEW.key(), List.of(input)));
  }

  /** Returns an entry of a table's {@code accept}, for one URN or else for the whole type. */
  public String acceptance(Rule rule, String name) {
    boolean isUrn = name.startsWith("urn:");
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("rule", rule.id());
    entry.put(isUrn ? "urn" : "resource", isUrn ? name : type.token());
    entry.put("reason", "...");
    return RowYaml.value(entry);
  }

  /** Returns what a suggested table says of a conflict. */
  public SuggestedRow suggest(Conflict conflict, String reason) {
    List<PropertyPath> identity = type.isRestorable() ? null : identity(conflict);
    boolean hasIdentity = identity != null || type.row().identity() != null;
    return new SuggestedRow(type, reason, identity, lastResort(conflict, hasIdentity));
  }

  private @Nullable List<PropertyPath> identity(Conflict conflict) {
    // Beside {when: clash}, a new identity would have the row delete first in more cases.
    return conflict.kind() == Conflict.Kind.OBJECT
            && type.row().identity() == null
            && !type.row().deletesFirstOnClash()
        ? type.completeIdentity(conflict.id(), conflict.inputs())
        : null;
  }

  /** Returns the keys that would delete first, or none where that is not even to be considered. */
  private Map<String, Object> lastResort(Conflict conflict, boolean hasIdentity) {
    Row row = type.row();
    Holds holds = type.contents().value().holds();
    boolean sameObject = conflict.kind() != Conflict.Kind.HOLDING;
    if (holds == Holds.DATA
        || conflict.outcome() == Outcome.LOSS
        || (sameObject && holds != Holds.ONLY_INPUTS)
        || row.refuses(RowKey.DELETE_BEFORE_REPLACE)) {
      return Map.of();
    }
    // An unset path agrees with nothing, so an entry lists only paths that must be set.
    List<List<PropertyPath>> entries = new ArrayList<>();
    if (sameObject && !hasIdentity) {
      entries.add(alwaysSet(conflict.keys()));
    }
    for (Claim claim : conflict.claims()) {
      List<PropertyPath> entry = alwaysSet(claim.within());
      entry.addAll(claim.held());
      entries.add(entry);
    }
    entries.removeIf(List::isEmpty);
    if (entries.isEmpty() && !(sameObject && hasIdentity)) {
      return Map.of();
    }
    entries.removeAll(row.exclusive());
    Map<String, Object> keys = new LinkedHashMap<>();
    if (!entries.isEmpty()) {
      keys.put(
          RowKey.EXCLUSIVE.key(),
          entries.stream().map(entry -> entry.size() == 1 ? entry.get(0) : entry).toList());
    }
    if (!entries.isEmpty() || !row.deletesFirstOnClash()) {
      keys.put(RowKey.DELETE_BEFORE_REPLACE.key(), Map.of("when", Condition.CLASH.word()));
    }
    return keys;
  }

  private List<PropertyPath> alwaysSet(List<PropertyPath> paths) {
    List<PropertyPath> set = new ArrayList<>(paths);
    set.removeIf(path -> !type.alwaysSets(path.topLevel()));
    return set;
  }
}
