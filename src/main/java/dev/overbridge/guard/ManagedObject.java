package dev.overbridge.guard;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A resource and its remote object, as the state or a provider's answer has them. The values are
 * decoded when they are asked for, since a large stack has many and a delete needs few.
 *
 * @param ignoreChanges the program's option, where the provider was told of it
 */
public record ManagedObject(
    String urn,
    GuardedProvider provider,
    String id,
    Supplier<JsonNode> state,
    Supplier<JsonNode> inputs,
    List<String> ignoreChanges) {

  public String type() {
    return Urns.type(urn);
  }

  Row row() {
    return provider.factsOf(this);
  }

  /** Returns this resource with what a provider has answered about it. */
  public ManagedObject with(
      String newId, Supplier<JsonNode> newState, Supplier<JsonNode> newInputs) {
    return new ManagedObject(urn, provider, newId, newState, newInputs, ignoreChanges);
  }

  /** Returns the inputs in which another resource differs from this one. */
  public Set<String> editsTo(ManagedObject other) {
    return Fields.ofInputs(this).differences(Fields.ofInputs(other));
  }

  boolean hasConfigurationOf(ManagedObject other) {
    return provider.configuration().equals(other.provider.configuration());
  }

  /** Returns its values for its row's identity, or null if the row has none. */
  @Nullable ObjectName name() {
    Row row = row();
    List<PropertyPath> identity = row.identity();
    return identity == null
        ? null
        : ObjectName.of(identity, Spellings.of(row), state.get(), inputs.get());
  }

  /** Returns the inputs whose text is a part of the id. */
  Map<String, String> inputsInId() {
    JsonNode given = inputs.get();
    Map<String, String> parts = new TreeMap<>();
    for (String name : Values.keys(given)) {
      String text = Values.revealed(Values.field(given, name)).textValue();
      if (text != null && !text.isEmpty() && id.contains(text)) {
        parts.put(name, text);
      }
    }
    return parts;
  }

  /** Its id and its values may be secret. */
  @Override
  public String toString() {
    return urn;
  }
}
