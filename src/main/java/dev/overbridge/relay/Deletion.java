package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import java.util.Map;
import java.util.TreeMap;

/**
 * A Delete that reached a provider.
 *
 * @param inputs the canonical text of each input, which must never be printed
 */
record Deletion(String urn, String id, Map<String, String> inputs) {
  static Deletion of(String urn, String id, JsonNode inputs) {
    return new Deletion(urn, id, texts(inputs));
  }

  static Map<String, String> texts(JsonNode inputs) {
    Map<String, String> texts = new TreeMap<>();
    for (String name : Values.keys(inputs)) {
      if (!Values.isBookkeeping(name) && !Values.isNull(Values.field(inputs, name))) {
        texts.put(name, Values.canonical(Values.field(inputs, name), null));
      }
    }
    return texts;
  }

  @Override
  public String toString() {
    return urn;
  }
}
