package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which spellings a row's {@code compare} takes for one, at some depth of a value: spelling.go. */
public final class Spellings {
  public static final Spellings NONE = new Spellings(List.of());

  private record Spelling(List<PropertyPath.Step> rest, Condition mode) {}

  private final List<Spelling> rules;

  private Spellings(List<Spelling> rules) {
    this.rules = rules;
  }

  public static Spellings of(Row row) {
    return new Spellings(
        row.of(RowKey.COMPARE).stream()
            .map(directive -> new Spelling(directive.path().steps(), directive.condition()))
            .toList());
  }

  /** Returns the spellings of a value whose own path has these modes. */
  public static Spellings ofValue(List<Condition> modes) {
    return new Spellings(modes.stream().map(mode -> new Spelling(List.of(), mode)).toList());
  }

  /** A mode for texts goes on to every text below its path. */
  private Spellings below(Predicate<PropertyPath.Step> taken) {
    List<Spelling> rest = new ArrayList<>();
    for (Spelling rule : rules) {
      if (rule.rest.isEmpty() && rule.mode != Condition.UNORDERED) {
        rest.add(rule);
      } else if (!rule.rest.isEmpty() && taken.test(rule.rest.get(0))) {
        rest.add(new Spelling(rule.rest.subList(1, rule.rest.size()), rule.mode));
      }
    }
    return new Spellings(rest);
  }

  public Spellings inField(String name) {
    return below(step -> step.selects(name));
  }

  public Spellings inElement(JsonNode element) {
    return below(step -> step.kind() == PropertyPath.Kind.EACH_ELEMENT && step.admits(element));
  }

  private boolean has(Condition mode) {
    return rules.contains(new Spelling(List.of(), mode));
  }

  /** Returns whether any spelling is left to apply here or further in. */
  public boolean isEmpty() {
    return rules.isEmpty();
  }

  public boolean isUnordered() {
    return has(Condition.UNORDERED);
  }

  /**
   * Returns one form for all the spellings of a value. It reveals secrets, and must never be
   * printed.
   */
  public JsonNode canonical(JsonNode written) {
    JsonNode value = Values.revealed(written);
    if (rules.isEmpty()) {
      return value;
    }
    if (value.isArray()) {
      List<JsonNode> elements = new ArrayList<>(canonical(Values.elements(value)));
      if (has(Condition.UNORDERED)) {
        elements.sort(Comparator.comparing(element -> Values.canonical(element, null)));
      }
      return Values.array().addAll(elements);
    }
    if (Values.isPlainObject(value)) {
      ObjectNode fields = Values.copyOfFields(value);
      for (String name : Values.keys(value)) {
        fields.set(name, inField(name).canonical(value.path(name)));
      }
      return fields;
    }
    if (value.isNumber() && has(Condition.DURATION)) {
      return TextNode.valueOf(text(Objects.requireNonNull(Values.spelled(value))));
    }
    return value.isTextual() ? TextNode.valueOf(text(value.asText())) : value;
  }

  public List<JsonNode> canonical(List<JsonNode> elements) {
    return elements.stream().map(element -> inElement(element).canonical(element)).toList();
  }

  private String text(String written) {
    String text = written;
    if (has(Condition.IGNORE_CASE)) {
      // Letter by letter, as Go does it.
      int[] letters = text.codePoints().map(Character::toLowerCase).toArray();
      text = new String(letters, 0, letters.length);
    }
    if (has(Condition.IGNORE_TRAILING_DOT) && text.length() > 1 && text.endsWith(".")) {
      text = text.substring(0, text.length() - 1);
    }
    if (has(Condition.DURATION)) {
      text = Durations.canonical(text);
    }
    return has(Condition.JSON) ? json(text) : text;
  }

  /** A text that is no JSON equals only itself. */
  private static String json(String text) {
    try {
      return json(JsonDocument.parse(Content.of("value", text)).root());
    } catch (BadInputException | NumberFormatException e) {
      return text;
    }
  }

  private static String json(JsonValue value) {
    if (value.isObject()) {
      Map<String, String> members = new TreeMap<>();
      value
          .entries()
          .forEach(
              member ->
                  members.put(member.key(), JsonText.compact(member.key()) + ":" + json(member)));
      return "{" + String.join(",", members.values()) + "}";
    }
    return value.kind() == JsonValue.Kind.ARRAY
        ? value.elements().stream().map(Spellings::json).collect(Collectors.joining(",", "[", "]"))
        : Values.canonical(value.tree(), null);
  }
}
