package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.ResourceName;
import java.util.Locale;

/**
 * What an input such as {@code groupId} points at. Its delete takes along what a resource gave it.
 *
 * @param type of the resource that has the input
 */
public record Owner(String type, PropertyPath input, String id) {
  public static Owner of(String type, PropertyPath input, JsonNode values) {
    return new Owner(type, input, Values.revealed(Values.at(values, input)).asText());
  }

  /** The id alone would not do, as a policy's id may be the name of a user. */
  public boolean hasType(String other) {
    return new ResourceName(other).provider().equals(new ResourceName(type).provider())
        && (other + "Id")
            .toLowerCase(Locale.ROOT)
            .endsWith(input.topLevel().toLowerCase(Locale.ROOT));
  }
}
