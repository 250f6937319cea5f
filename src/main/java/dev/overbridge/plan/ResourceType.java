package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.SampledType;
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

  /**
   * Returns what is known of its objects: from the model, or else from the token and some inputs.
   */
  public ObjectFacts facts(JsonNode... inputs) {
    return behaviour != null ? behaviour : new SampledType(token, row, List.of(inputs));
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
