package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells the user where a row hides a difference from the provider, and where it is meant to but
 * cannot.
 */
final class RowNotes {
  private static final List<RowKey> HIDING =
      List.of(RowKey.COMPARE, RowKey.IGNORE_DRIFT, RowKey.CREATE_ONLY);
  private static final List<RowKey> KEEPING =
      List.of(RowKey.IGNORE_WHEN_UNSET, RowKey.IGNORE_DRIFT, RowKey.CREATE_ONLY);

  private final ResourceEdit edit;
  private final Proposal proposal;
  private final Row row;

  private RowNotes(ResourceEdit edit, Proposal proposal) {
    this.edit = edit;
    this.proposal = proposal;
    this.row = edit.type().row();
  }

  static List<Finding> of(ResourceEdit edit, Proposal proposal) {
    RowNotes notes = new RowNotes(edit, proposal);
    // A path with several modes gets one note.
    Map<PropertyPath, Finding> found = new TreeMap<>();
    for (Directive directive : notes.row.directives()) {
      Finding note = notes.about(directive);
      if (note != null) {
        found.putIfAbsent(
            directive.path(), note.on(edit.type().token(), directive.path().toString()));
      }
    }
    return List.copyOf(found.values());
  }

  private @Nullable Finding about(Directive directive) {
    if (KEEPING.contains(directive.key()) && mayGetDefault(directive.path())) {
      return PlanRules.CANNOT_TELL
          .finding(
              "The state lacks this value, so "
                  + directive.key().key()
                  + " has nothing to keep. If the provider has a default for it, that is a change, and may replace the resource.")
          .withRemedy(
              proposal.predicted()
                  ? "Pass --provider with the Terraform provider's binary to find out."
                  : "Run pulumi refresh, in case the provider can read the value. Otherwise say what the object has, with a stateDefault row.")
          // A terminal folds notes away, and would show only that nothing changes.
          .withLevel(Level.WARNING);
    }
    if (directive.key() == RowKey.IGNORE_DRIFT && !edit.oldInputsKnown() && changes(directive)) {
      return PlanRules.CANNOT_TELL
          .finding(
              "The old state does not say what the program used to set, so the difference is taken for an edit, which ignoreDrift lets through.")
          .withRemedy("Pass a stack export as --old.");
    }
    if (HIDING.contains(directive.key()) && hides(directive)) {
      return PlanRules.DIFFERENCE_IGNORED.finding(
          "The program's value differs from the state's, but that is ignored because of "
              + Reason.of(directive).text().replaceFirst("\\.$", "")
              + ".");
    }
    return null;
  }

  /**
   * The Plugin Framework applies a default while it plans, which is too late for a row to stop it.
   */
  private boolean mayGetDefault(PropertyPath path) {
    int last = path.steps().size() - 1;
    LayoutField field = edit.layout().at(path.prefix(last)).field(path.steps().get(last).key());
    return !proposal.sdk()
        && field != null
        && field.isComputed()
        && lacks(Objects.requireNonNull(edit.state()), path)
        && lacks(edit.configuration(), path)
        && (proposal.predicted()
            || proposal.differences().stream()
                .anyMatch(d -> d.path().overlaps(path) && !Values.isUnknown(d.after())));
  }

  private static boolean lacks(JsonNode values, PropertyPath path) {
    return PathSearch.at(values, path).stream().anyMatch(Values::isNull);
  }

  private boolean changes(Directive directive) {
    DiffRequest request = edit.request();
    return proposal.differences().stream().anyMatch(d -> request.meets(d.path(), directive.path()));
  }

  /** Returns whether the provider would be sent other inputs without this directive. */
  private boolean hides(Directive directive) {
    PropertyPath path = directive.path();
    List<Directive> others = new ArrayList<>(row.directives());
    others.removeIf(other -> other.key() == directive.key() && other.path().equals(path));
    return (edit.programEdits().isSet(path) || edit.programEdits().wasSet(path))
        && !Values.alike(edit.configuration(), edit.configuration(new Row(others)));
  }
}
