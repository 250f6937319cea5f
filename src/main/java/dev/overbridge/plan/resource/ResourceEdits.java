package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.plan.value.Secrets;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes a {@link ResourceEdit} of what the user has: inputs, a state, or a stack's entry. */
final class ResourceEdits {
  private final ResourceType type;
  private final Layout layout;
  private final Secrets secrets;
  private final LayoutFitter fitter;
  private final List<Finding> faults = new ArrayList<>();
  private final List<Finding> notes;

  /** What has to be assumed goes to {@code notes}. */
  ResourceEdits(ResourceType type, List<Finding> notes) {
    this.type = type;
    this.layout = type.layout();
    this.notes = notes;
    this.secrets = new Secrets(type.row());
    this.fitter = new LayoutFitter(secrets);
  }

  /** Reads a program's inputs. Outputs among them, as in an edited copy of a state, are dropped. */
  ObjectNode inputs(JsonValue json) {
    return Inputs.settable(strictly(json), layout);
  }

  ResourceEdit created(ObjectNode news, Location place) {
    return build("", Values.object(), null, Inputs.checked(news, null, type), true, null, place);
  }

  /** Takes a resource's entry in a stack, or any object with its inputs and outputs. */
  ResourceEdit ofEntry(JsonValue json, UnaryOperator<ObjectNode> edit, Location place) {
    StackResource entry = json.get("urn").isPresent() ? StackResource.read(json) : null;
    ObjectNode olds = leniently(json.get("inputs"));
    ObjectNode state =
        (json.get("outputs").isPresent() ? leniently(json.get("outputs")) : olds.deepCopy());
    String id = json.get("id").stringOr("");
    if (!id.isEmpty() && !state.hasNonNull("id")) {
      state.put("id", id);
    }
    json.get("additionalSecretOutputs")
        .strings()
        .forEach(name -> secrets.add(PropertyPath.of(name)));
    ObjectNode news = Inputs.checked(edit.apply(olds.deepCopy()), olds, type);
    return build(
        entry == null ? "" : entry.urn(),
        olds,
        (ObjectNode) unsealed(state, olds),
        news,
        true,
        entry,
        place);
  }

  /** Takes a plain state, or plain inputs. */
  ResourceEdit ofValues(JsonValue json, ObjectNode written, Location place) {
    ObjectNode state = strictly(json);
    boolean oldInputsKnown = state.has(Values.DEFAULTS);
    ObjectNode olds =
        oldInputsKnown ? Inputs.settable(state, layout) : Inputs.presumed(state, written, type);
    for (String name : type.autonamed()) {
      // A name that the program does not give now is taken to be one that the bridge made up.
      if (!oldInputsKnown && Values.isNull(written.path(name))) {
        if (!state.hasNonNull(name)) {
          state.put(name, "name-0000000");
        }
        olds.set(name, state.get(name));
        olds.withArrayProperty(Values.DEFAULTS).add(name);
      }
    }
    assumeDefaults(state, olds);
    ResourceEdit edit =
        build("", olds, state, Inputs.checked(written, olds, type), oldInputsKnown, null, place);
    Row unset = new Row(type.row().of(RowKey.IGNORE_WHEN_UNSET));
    if (!oldInputsKnown && !Values.alike(edit.configuration(unset), edit.newInputs())) {
      notes.add(
          PlanRules.CANNOT_TELL
              .finding(
                  "The --old file does not say what the program used to set, so the plan assumes that the inputs under ignoreWhenUnset were unset.")
              .withRemedy("Pass a stack export as --old."));
    }
    return edit;
  }

  /** A real state has the schema's defaults in it, so they are added to one written by hand. */
  private void assumeDefaults(ObjectNode state, ObjectNode olds) {
    List<String> assumed = new ArrayList<>();
    for (LayoutField field : layout.fields().values()) {
      PropertyPath path = PropertyPath.of(field.name());
      boolean isLeftToRow =
          type.row().valueAt(RowKey.DEFAULT, path) != null
              || type.row().valueAt(RowKey.STATE_DEFAULT, path) != null;
      if (!state.has(field.name()) && !isLeftToRow && !Values.isNull(field.declaredDefault())) {
        state.set(field.name(), field.declaredDefault());
        olds.set(field.name(), field.declaredDefault());
        assumed.add(field.name());
      }
    }
    if (state.has("id") && !assumed.isEmpty()) {
      notes.add(StateFiller.note(assumed));
    }
  }

  private ResourceEdit build(
      String name,
      ObjectNode olds,
      @Nullable ObjectNode state,
      ObjectNode news,
      boolean oldInputsKnown,
      @Nullable StackResource entry,
      Location place) {
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
    secrets.learn(olds, layout);
    secrets.learn(news, layout);
    secrets.learn(state == null ? Values.NULL : state, layout);
    secrets.suspectOutputs(state == null ? Values.NULL : state, olds, news, layout);
    return new ResourceEdit(type, name, olds, state, news, oldInputsKnown, entry, secrets, place);
  }

  private ObjectNode strictly(JsonValue json) {
    ObjectNode values = conformed(json);
    faults.addAll(fitter.takeProblems(json, type.token()));
    return values;
  }

  /** A stack may have been written by another release, whose other fields the bridge drops too. */
  private ObjectNode leniently(JsonValue json) {
    ObjectNode values = conformed(json);
    fitter.takeProblems(json, type.token());
    return values;
  }

  private ObjectNode conformed(JsonValue json) {
    if (json.isPresent() && (!json.isObject() || Values.isSecret(json.tree()))) {
      throw json.error("This should be an object of properties, in Pulumi's spelling.");
    }
    ObjectNode revealed = secrets.reveal(json.tree());
    secrets.learn(revealed, layout);
    return fitter.conform(revealed, layout);
  }

  /**
   * Replaces each encrypted output with the input of its name. The two have different ciphertexts
   * even for one secret, and would look like drift.
   */
  static JsonNode unsealed(JsonNode state, JsonNode inputs) {
    if (Secrets.isSealed(state) && !Values.isNull(inputs)) {
      return inputs;
    }
    if (state instanceof ObjectNode object) {
      Values.keys(state)
          .forEach(key -> object.set(key, unsealed(state.get(key), inputs.path(key))));
    } else if (state instanceof ArrayNode array) {
      for (int i = 0; i < array.size(); i++) {
        array.set(i, unsealed(array.get(i), inputs.path(i)));
      }
    }
    return state;
  }
}
