package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.IgnorePatterns;
import dev.overbridge.finding.Location;
import dev.overbridge.plan.ProgramEdits;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Differ;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One resource before and after an edit of the program. Secrets are revealed.
 *
 * @param state null for a resource that does not exist yet
 * @param oldInputsKnown whether the old inputs are known, and not presumed from the state
 * @param entry the resource's entry in a stack, with its options
 * @param place where its findings go
 */
record ResourceEdit(
    ResourceType type,
    String name,
    ObjectNode oldInputs,
    @Nullable ObjectNode state,
    ObjectNode newInputs,
    boolean oldInputsKnown,
    @Nullable StackResource entry,
    Secrets secrets,
    Location place,
    ProgramEdits programEdits) {

  ResourceEdit(
      ResourceType type,
      String name,
      ObjectNode oldInputs,
      @Nullable ObjectNode state,
      ObjectNode newInputs,
      boolean oldInputsKnown,
      @Nullable StackResource entry,
      Secrets secrets,
      Location place) {
    this(
        type,
        name,
        oldInputs,
        state,
        newInputs,
        oldInputsKnown,
        entry,
        secrets,
        place,
        new ProgramEdits(oldInputs, newInputs, type.layout()));
  }

  Layout layout() {
    return type.layout();
  }

  DiffRequest request() {
    List<String> ignored = entry == null ? List.of() : entry.ignoreChanges();
    // The engine itself puts the old inputs back wherever the program ignores changes.
    JsonNode news = IgnorePatterns.of(ignored).restore(oldInputs, newInputs);
    return new DiffRequest(oldInputs, state == null ? Values.object() : state, news, ignored);
  }

  ResourceEdit withState(ObjectNode upgraded) {
    return new ResourceEdit(
        type,
        name,
        oldInputs,
        upgraded,
        newInputs,
        oldInputsKnown,
        entry,
        secrets,
        place,
        programEdits);
  }

  /** Returns this resource with the state and the new inputs of a follow-up Diff. */
  ResourceEdit with(DiffRequest question) {
    return new ResourceEdit(
        type,
        name,
        oldInputs,
        Values.copyOfFields(question.state()),
        Values.copyOfFields(question.newInputs()),
        oldInputsKnown,
        entry,
        secrets,
        place);
  }

  /** Returns the inputs that upstream plans from, once the table and the options have had a say. */
  JsonNode configuration() {
    return configuration(type.row());
  }

  /** Returns those inputs as they would be under another row. */
  JsonNode configuration(Row row) {
    if (state == null) {
      return newInputs;
    }
    DiffRequest asked = Enforcement.amend(row, request());
    return IgnorePatterns.of(asked.ignoreChanges()).restore(state, asked.newInputs());
  }

  /** Returns whether a difference is the program's doing. */
  boolean byProgram(Difference difference) {
    PropertyPath path = difference.path();
    if (Values.isDefaulted(newInputs, path.topLevel())
        && Values.lacks(oldInputs, path.topLevel())) {
      // The program never set it: the value is the bridge's default.
      return false;
    }
    if (!oldInputsKnown && !programEdits.isSet(path)) {
      // The old inputs are a guess, and the schema does not say who sets a map's key. If the plan
      // keeps a key that the program does not set, take it for the provider's.
      boolean declared =
          layout().at(path.prefix(path.steps().size() - 1)).kind() == Layout.Kind.OBJECT;
      if (!declared
          && (!Values.isNull(difference.after())
              || (!type.isKnown() && Values.isEmpty(difference.before())))) {
        return false;
      }
    }
    return programEdits.programChanged(path);
  }

  /** Compares two states of this resource, after taking note of their secrets. */
  List<Difference> differences(JsonNode prior, JsonNode planned) {
    secrets.learn(prior, layout());
    secrets.learn(planned, layout());
    return Differ.between(prior, planned, layout(), secrets::covers);
  }
}
