package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plugin.ApplyingClient;
import dev.overbridge.plugin.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Fills in the templates of one type's examples, and creates the parents that they name. {@code
 * <word>} is a text that no other type uses, and {@code <parent.output>} is an output of an entry
 * under {@code parents}. A word or a parent that is switched stands for a second one.
 */
final class IdentityExamples {
  static final String REGION = "region";

  private static final Pattern PLACE = Pattern.compile("<(\\w+)(?:\\.(\\w+))?>");

  private final ApplyingClient provider;
  private final JsonNode file;
  private final Map<String, Object> variables;
  private final String prefix;
  private final Map<List<Object>, Value> parents = new HashMap<>();

  IdentityExamples(
      ApplyingClient provider, JsonNode file, Map<String, Object> variables, String prefix) {
    this.provider = provider;
    this.file = file;
    this.variables = variables;
    this.prefix = prefix;
  }

  /** Returns the words and the parents in a template. */
  static Set<String> placesIn(JsonNode template) {
    return PLACE
        .matcher(template.toString())
        .results()
        .map(place -> place.group(1))
        .collect(Collectors.toSet());
  }

  /** Returns the inputs of an example. Switching the region moves its parents there too. */
  Value inputs(String type, JsonNode example, Set<String> switched) {
    example.path("needs").forEach(parent -> parent(parent.asText(), switched));
    Value inputs = fill(example.path("inputs"), switched);
    return switched.contains(REGION) && provider.block(type).attributes().containsKey(REGION)
        ? inputs.with(REGION, Value.of(file.path("otherRegion").asText()))
        : inputs;
  }

  Value fill(JsonNode template, Set<String> switched) {
    return toValue(
        template,
        text ->
            PLACE.matcher(text).replaceAll(place -> Matcher.quoteReplacement(at(place, switched))));
  }

  static Value toValue(JsonNode json, UnaryOperator<String> ofText) {
    if (json.isObject() || json.isMissingNode()) {
      Map<String, Value> entries = new HashMap<>();
      json.properties()
          .forEach(each -> entries.put(each.getKey(), toValue(each.getValue(), ofText)));
      return Value.of(entries);
    }
    if (json.isArray()) {
      List<Value> elements = new ArrayList<>();
      json.forEach(element -> elements.add(toValue(element, ofText)));
      return new Value.ListOf(elements);
    }
    if (json.isTextual()) {
      return Value.of(ofText.apply(json.asText()));
    }
    if (json.isNumber()) {
      return new Value.Decimal(json.decimalValue());
    }
    return json.isBoolean() ? Value.of(json.asBoolean()) : Value.NULL;
  }

  private String at(MatchResult place, Set<String> switched) {
    String word = place.group(1);
    if (place.group(2) != null) {
      return ((Value.Text) parent(word, switched).get(place.group(2))).value();
    }
    return variables.containsKey(word)
        ? String.valueOf(variables.get(word))
        : prefix + word + (switched.contains(word) ? "two" : "");
  }

  private Value parent(String name, Set<String> switched) {
    JsonNode example = file.path("parents").path(name);
    String type = example.path("type").asText();
    Value inputs = inputs(type, example, switched);
    List<Object> key = List.of(name, switched.contains(name), inputs);
    try {
      if (!parents.containsKey(key)) {
        parents.put(key, provider.apply(type, Value.NULL, inputs));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return parents.get(key);
  }
}
