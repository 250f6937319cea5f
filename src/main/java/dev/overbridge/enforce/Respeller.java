package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.Values;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Applies a row's {@code compare}. Under {@code ignoreCase}, if the program says "Web" and the
 * state "web", the provider is sent "web" and so sees no change. Mirrors spelling.go.
 */
record Respeller(Spellings spellings) {
  static Respeller of(Row row) {
    return new Respeller(Spellings.of(row));
  }

  /** Returns a value written as {@code like} is, wherever the two mean the same. */
  JsonNode respell(JsonNode written, JsonNode like) {
    if (spellings.isEmpty()) {
      return written;
    }
    JsonNode value = Values.revealed(written);
    JsonNode other = Values.revealed(like);
    if (value.equals(other)) {
      return written;
    }
    JsonNode respelled = value;
    if ((value.isTextual() || value.isNumber()) && other.isTextual()) {
      respelled = spellings.canonical(value).equals(spellings.canonical(other)) ? other : value;
    } else if (value.isArray() && other.isArray()) {
      respelled = respell(Values.elements(value), Values.elements(other));
    } else if (Values.isPlainObject(value) && Values.isPlainObject(other)) {
      ObjectNode fields = Values.copyOfFields(value);
      for (String name : Values.keys(value)) {
        Respeller inField = new Respeller(spellings.inField(name));
        fields.set(name, inField.respell(value.path(name), other.path(name)));
      }
      respelled = fields;
    }
    return respelled.equals(value)
        ? written
        : Values.asSecretAs(like, Values.asSecretAs(written, respelled));
  }

  private JsonNode respell(List<JsonNode> elements, List<JsonNode> others) {
    int[] partners = Matching.included(spellings.canonical(elements), spellings.canonical(others));
    List<Integer> order = new ArrayList<>(IntStream.range(0, partners.length).boxed().toList());
    if (spellings.isUnordered()) {
      order.sort(Comparator.comparingInt(i -> partners[i] < 0 ? others.size() : partners[i]));
    }
    ArrayNode respelled = Values.array();
    for (int i : order) {
      JsonNode element = elements.get(i);
      Respeller inElement = new Respeller(spellings.inElement(element));
      respelled.add(
          partners[i] < 0 ? element : inElement.respell(element, others.get(partners[i])));
    }
    return respelled;
  }
}
