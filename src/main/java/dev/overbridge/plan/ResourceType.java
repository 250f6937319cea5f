package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.RowEvidence;
import dev.overbridge.inference.Claim;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Identity;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Layouts;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One type of resource: its layout, and its behaviour if the schema has it. */
public final class ResourceType {
  private final String token;
  private final @Nullable ResourceBehaviour behaviour;
  private final Layout layout;

  private final Row row;

  /** {@code bare} is what the table says of a type that the schema lacks. */
  ResourceType(String token, @Nullable ResourceBehaviour behaviour, Row bare) {
    this.row = behaviour == null ? bare : behaviour.row();
    this.token = token;
    this.behaviour = behaviour;
    this.layout =
        behaviour == null
            ? Layout.ANY
            : Layouts.of(
                behaviour.provider().names(), behaviour.schema(), behaviour.terraformSchema());
  }

  public String token() {
    return token;
  }

  /** Returns whether the schema has this type. */
  public boolean isKnown() {
    return behaviour != null;
  }

  public @Nullable String terraformName() {
    return behaviour == null ? null : behaviour.terraformName();
  }

  /** Returns the model of its provider, or null if the schema lacks this type. */
  public @Nullable Behaviour provider() {
    return behaviour == null ? null : behaviour.provider();
  }

  public Layout layout() {
    return layout;
  }

  public Row row() {
    return row;
  }

  /** Returns what upstream does for a change at a path with wildcards for its indexes and keys. */
  public Answer<Effect> upstream(PropertyPath path) {
    return behaviour == null
        ? new Answer<>(Effect.UNKNOWN, Basis.NOTHING)
        : behaviour.upstream(path);
  }

  public boolean usesSdk() {
    return behaviour != null && behaviour.framework().value() == Framework.SDK_V2;
  }

  public boolean bridgeDeletesFirst() {
    return behaviour != null && behaviour.bridgeDeletesFirst().value();
  }

  /** Returns the patterns that the SDKs pass as {@code replaceOnChanges}. */
  public List<PropertyPath> sdkReplaceOnChanges() {
    List<PropertyPath> patterns = new ArrayList<>();
    if (behaviour != null) {
      for (PropertyPath path : behaviour.replacingInSdks()) {
        Property output =
            behaviour.provider().schema().propertyAt(behaviour.schema().outputs(), path);
        patterns.add(Objects.requireNonNull(output).type().throughCollections(path));
      }
    }
    return patterns;
  }

  public Set<String> autonamed() {
    return behaviour == null ? Set.of() : behaviour.autoNamed().value();
  }

  /** Returns what a table would call it. */
  public String rowName() {
    return Objects.requireNonNullElse(terraformName(), token);
  }

  /** Returns what the remote object holds: by the model, or else by the token and some values. */
  public Answer<Contents> contents(JsonNode... values) {
    if (behaviour != null) {
      return behaviour.contents();
    }
    Boolean holdsData = row.holdsData();
    return holdsData == null
        ? new Answer<>(Contents.withoutSchema(token, List.of(values)), Basis.INFERENCE)
        : new Answer<>(Contents.declared(holdsData), Basis.ROW);
  }

  /** Returns what only one object can hold: by the model, or else by two sets of inputs. */
  public Answer<List<Claim>> exclusive(JsonNode oldInputs, JsonNode newInputs) {
    if (behaviour != null) {
      return behaviour.exclusive();
    }
    return row.exclusive().isEmpty()
        ? new Answer<>(Claim.withoutSchema(token, oldInputs, newInputs), Basis.INFERENCE)
        : new Answer<>(row.exclusive().stream().map(Claim::declared).toList(), Basis.ROW);
  }

  /** Returns what identifies the remote object: by the model, or else by two sets of inputs. */
  public Answer<@Nullable Identity> identity(JsonNode oldInputs, JsonNode newInputs) {
    if (behaviour != null) {
      return behaviour.identity();
    }
    Identity inferred = Identity.withoutSchema(token, oldInputs, newInputs);
    List<PropertyPath> declared = row.identity();
    return declared == null
        ? Answer.ofNullable(inferred, Basis.INFERENCE)
        : Answer.ofNullable(RowEvidence.identity(declared, inferred), Basis.ROW);
  }

  /** Returns the identity if it is sure enough for a row, which skips deletes by it, or null. */
  @Nullable List<PropertyPath> firmIdentity() {
    return behaviour == null ? null : behaviour.firmIdentity();
  }

  /** Returns the inputs that the schema requires, and none if it lacks this type. */
  Set<String> requiredInputs() {
    return behaviour == null ? Set.of() : behaviour.schema().inputs().required();
  }

  /** Returns whether the schema has this type, and no such input. */
  public boolean lacksInput(String name) {
    return behaviour != null && behaviour.schema().inputs().get(name) == null;
  }

  /** Returns whether upstream replaces for every input, and so has no update. */
  public boolean neverUpdates() {
    return behaviour != null
        && behaviour.schema().inputs().properties().keySet().stream()
            .allMatch(name -> upstream(PropertyPath.of(name)).value() == Effect.REPLACE);
  }
}
