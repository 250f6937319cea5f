package dev.overbridge.plan.preview;

import dev.overbridge.advice.Advice;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Change;
import dev.overbridge.plan.ClashFinding;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Condition;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reports the changes in an update or a replacement that the program did not ask for. */
final class UnrequestedChange {
  private static final int MAX_SHOWN = 3;

  private final ResourceType type;
  private final Explanation explanation;
  private final List<Change> causes;

  private UnrequestedChange(ResourceType type, Explanation explanation, List<Change> causes) {
    this.type = type;
    this.explanation = explanation;
    this.causes = causes;
  }

  static @Nullable Finding of(PreviewStep step, ResourceType type, Explanation explanation) {
    if (!explanation.isComplete()) {
      return null;
    }
    List<Change> causes = explanation.causes();
    UnrequestedChange whole = new UnrequestedChange(type, explanation, causes);
    boolean replaces = step.action() == Action.REPLACE;
    if (causes.stream().noneMatch(Change::byProgram)) {
      return Grounds.Kind.OBSERVATION.mark(whole.unrequested(replaces));
    }
    // A change of case or order may well be meant, and an update for it does no harm.
    if (isRespelled(explanation)
        && (replaces || causes.stream().allMatch(cause -> isOfJsonLayout(cause, explanation)))) {
      return Grounds.Kind.GUESS.mark(whole.respelled(replaces));
    }
    List<Change> riders =
        causes.stream().filter(cause -> isUnrequested(cause, explanation)).toList();
    return riders.isEmpty()
        ? null
        : Grounds.Kind.OBSERVATION.mark(
            new UnrequestedChange(type, explanation, riders).besideAnEdit());
  }

  private static boolean isOfJsonLayout(Change change, Explanation explanation) {
    Respelling respelling = explanation.respelling(change.path());
    return respelling != null && respelling.modes().equals(List.of(Condition.JSON));
  }

  /** An output that an edit makes unknown, such as a time of change, is part of that edit. */
  private static boolean isUnrequested(Change change, Explanation explanation) {
    return !change.byProgram()
        && (explanation.isSet(change.path()) || change.edit().equals("delete"));
  }

  /** A refresh copies the server's spelling into the old inputs, and that looks like an edit. */
  static boolean isRespelled(Explanation explanation) {
    List<Change> edits = explanation.causes().stream().filter(Change::byProgram).toList();
    return !edits.isEmpty()
        && edits.stream()
            .allMatch(edit -> !edit.isOfEngine() && explanation.respelling(edit.path()) != null);
  }

  private Finding unrequested(boolean replaces) {
    boolean refused = !replaces && type.neverUpdates();
    return finding(
            "It will be "
                + (replaces ? "replaced" : "updated")
                + ", although the program did not change "
                + names("or")
                + "."
                + values()
                + (refused
                    ? " Every input forces a replacement, so the provider is likely to have no update. The step would then fail."
                    : ""))
        .withLevel(replaces || refused ? Level.WARNING : Level.NOTE);
  }

  private Finding besideAnEdit() {
    return finding(
            "Beside the program's edit, the provider changes "
                + names("and")
                + ", which the program did not."
                + values())
        .withLevel(Level.NOTE);
  }

  private Finding respelled(boolean replaces) {
    return finding(
            "It will be "
                + (replaces ? "replaced" : "updated")
                + " only because of the spelling of "
                + names("or")
                + "."
                + values()
                + " A refresh copies the server's spelling into the old inputs, so the program may not have changed.")
        .withLevel(Level.NOTE);
  }

  private Finding finding(String message) {
    return PlanRules.UNREQUESTED
        .finding(message)
        .on(type.token(), ClashFinding.upToAnIndex(causes.get(0).path()).toString())
        .withRemedy(remedy());
  }

  private String names(String conjunction) {
    List<String> names =
        new ArrayList<>(
            causes.stream()
                .map(c -> ClashFinding.upToAnIndex(c.path()).toString())
                .distinct()
                .toList());
    int more = names.size() - MAX_SHOWN;
    if (more > 0) {
      names.subList(MAX_SHOWN, names.size()).clear();
      names.add(Words.count(more, "other path"));
    }
    return Words.list(names, conjunction);
  }

  private String values() {
    StringBuilder text = new StringBuilder();
    for (Change cause : causes.subList(0, Math.min(causes.size(), MAX_SHOWN))) {
      Respelling respelling = explanation.respelling(cause.path());
      text.append(" At ")
          .append(cause.path())
          .append(" the state has ")
          .append(cause.before().isNull() ? "nothing" : Change.show(cause.before()))
          .append(
              explanation.isSet(cause.path()) ? " and the program " : " and the provider plans ")
          .append(cause.after().isNull() ? "nothing" : Change.show(cause.after()))
          .append(
              respelling == null ? "." : ", a difference only in " + respelling.difference() + ".");
    }
    return text.toString();
  }

  private String remedy() {
    Map<PropertyPath, Object> respelled = new TreeMap<>();
    Set<PropertyPath> drifted = new TreeSet<>();
    Set<PropertyPath> unset = new TreeSet<>();
    Set<String> inputs = new TreeSet<>();
    for (Change cause : causes) {
      PropertyPath path = cause.path();
      if (type.lacksInput(path.topLevel())) {
        continue;
      }
      inputs.add(ClashFinding.upToAnIndex(path).toString());
      Respelling respelling = explanation.respelling(path);
      if (respelling != null) {
        respelled.put(respelling.path(), respelling.words());
      } else if (explanation.isSet(path)) {
        drifted.add(ClashFinding.upToAnIndex(path));
      } else if (cause.edit().equals("delete")
          && !explanation.isSet(path.anyIndex().withoutTrailingElements())) {
        unset.add(path.anyIndex().withoutTrailingElements());
      }
    }
    if (inputs.isEmpty()) {
      return "Run pulumi refresh, so that the state gets the outputs that this release of the provider has, and preview again.";
    }
    List<String> sentences = new ArrayList<>();
    if (!respelled.isEmpty()) {
      sentences.add(
          "If both spellings mean the same to the server, " + row(RowKey.COMPARE, respelled) + ".");
    }
    if (respelled.size() < inputs.size()) {
      sentences.add(
          "Find out what changed it: the server, an edit by hand or a new release of the provider. Run pulumi refresh, and preview again.");
    }
    if (!drifted.isEmpty()) {
      sentences.add(
          "If the server rewrites the value, "
              + row(RowKey.IGNORE_DRIFT, drifted)
              + ", or createOnly if the value counts only at the create.");
    }
    if (!unset.isEmpty()) {
      sentences.add("If the server fills it in, " + row(RowKey.IGNORE_WHEN_UNSET, unset) + ".");
    }
    sentences.add(
        "To keep what is there with no table, set the resource option ignoreChanges: "
            + JsonText.compact(inputs)
            + ", which hides your own edits too.");
    return String.join(" ", sentences);
  }

  private String row(RowKey key, Object value) {
    PropertyPath path = causes.get(0).path();
    return type.row().of(key).stream().anyMatch(directive -> directive.path().overlaps(path))
        ? "put the table's "
            + key.key()
            + " into effect, with overbridge run or a release of the provider that has the table built in"
        : new Advice(type.facts()).addRow("add the row", key, value).text();
  }
}
