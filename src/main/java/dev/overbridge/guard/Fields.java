package dev.overbridge.guard;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The top-level values of a state or of inputs, as texts that are equal when the values mean the
 * same. A Read may turn null into an empty list, or reorder a set, so null, empty and zero are one,
 * and order does not count. The texts spell out secrets.
 */
record Fields(Map<String, String> texts) {
  /** Under such a key, a value that appears says that the object has been deleted. */
  private static final Pattern TOMBSTONE =
      Pattern.compile("(?i)(deleted|deletion|destroyed)_?(at|date|time|timestamp)?");

  /** A key, or something with the digits of a time, a serial number or a UUID. */
  private static final Pattern MADE_UP =
      Pattern.compile("(?=[a-zA-Z]{0,40}+\\d)[a-zA-Z\\d]{20,}+|(\\d[a-fA-FT:.-]*+){10,14}");

  /** Any server gives these the same value for the same inputs. */
  private static final Pattern DIGEST =
      Pattern.compile("(?i)hash|sha\\d|md5|crc|etag|checksum|digest|fingerprint");

  static Fields of(JsonNode values) {
    Map<String, String> texts = new TreeMap<>();
    for (String name : Values.keys(values)) {
      String text =
          name.startsWith("__") || name.equals("id") ? "" : text(Values.field(values, name));
      if (!text.isEmpty()) {
        texts.put(name, text);
      }
    }
    return new Fields(texts);
  }

  static Fields ofState(ManagedObject object) {
    return of(object.state().get());
  }

  static Fields ofInputs(ManagedObject object) {
    return of(object.inputs().get());
  }

  private static String text(JsonNode written) {
    JsonNode value = Values.hashed(Values.revealed(written));
    if (Values.isZero(value)) {
      return "";
    }
    if (!value.isContainerNode()) {
      return Values.canonical(value, null);
    }
    List<String> parts = new ArrayList<>();
    Values.elements(value).forEach(element -> parts.add(text(element)));
    for (String name : Values.keys(value)) {
      String field = text(value.path(name));
      if (!field.isEmpty()) {
        parts.add(JsonText.compact(name) + field);
      }
    }
    Collections.sort(parts);
    return parts.isEmpty() ? "" : parts.toString();
  }

  /** Returns each text, number and switch that is set, after the keys on the way to it. */
  static Set<String> leaves(JsonNode written) {
    JsonNode value = Values.revealed(written);
    Set<String> leaves = new HashSet<>();
    Values.elements(value).forEach(element -> leaves.addAll(leaves(element)));
    for (String name : Values.keys(value)) {
      leaves(value.path(name)).forEach(leaf -> leaves.add(JsonText.compact(name) + leaf));
    }
    if (value.isValueNode() && !Values.isZero(value)) {
      leaves.add(text(value));
    }
    return leaves;
  }

  /** Returns the names whose values differ. */
  Set<String> differences(Fields other) {
    Set<String> names = new TreeSet<>(texts.keySet());
    names.addAll(other.texts.keySet());
    names.removeIf(name -> Objects.equals(texts.get(name), other.texts.get(name)));
    return names;
  }

  /**
   * Returns whether an output has a value that is in neither the id nor the inputs of an object.
   */
  boolean hasMadeUpValue(ManagedObject object) {
    Map<String, String> inputs = ofInputs(object).texts;
    String given = object.id() + inputs;
    return texts.entrySet().stream()
        .filter(each -> !inputs.containsKey(each.getKey()) && !DIGEST.matcher(each.getKey()).find())
        .flatMap(each -> MADE_UP.matcher(each.getValue()).results())
        .anyMatch(found -> !given.contains(found.group()));
  }

  /** Returns whether a state has a mark such as a deletion_time, as a soft delete leaves one. */
  static boolean hasTombstone(JsonNode state) {
    for (String name : Values.keys(state)) {
      JsonNode value = Values.revealed(Values.field(state, name));
      boolean isSet = !Values.isZero(value) && !value.asText().equals("false");
      if ((isSet && TOMBSTONE.matcher(name).matches())
          || (!name.startsWith("__") && hasTombstone(value))) {
        return true;
      }
    }
    return false;
  }
}
