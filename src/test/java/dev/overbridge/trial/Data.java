package dev.overbridge.trial;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/** Reads and writes the trial's records, and fills in their templates. */
final class Data {
  static final ObjectMapper JSON =
      new ObjectMapper()
          .setDefaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS));
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

  static {
    for (Class<?> collection : List.of(List.class, Map.class)) {
      JSON.configOverride(collection).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
    }
  }

  private Data() {}

  static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource("trial/" + name), StandardCharsets.UTF_8);
  }

  static <T> T fromYaml(String text, Class<T> type) {
    return JSON.convertValue(new Yaml().<Object>load(text), type);
  }

  /** Replaces each {@code ${name}}. A text that is just one of them takes the value's type. */
  static Object fill(Object template, Map<String, Object> variables) {
    if (template instanceof List<?> list) {
      return list.stream().map(element -> fill(element, variables)).toList();
    }
    if (template instanceof Map<?, ?> map) {
      Map<Object, Object> filled = new LinkedHashMap<>();
      map.forEach((key, value) -> filled.put(key, fill(value, variables)));
      return filled;
    }
    if (!(template instanceof String text)) {
      return template;
    }
    Matcher matcher = VARIABLE.matcher(text);
    return matcher.matches()
        ? value(matcher.group(1), variables)
        : matcher.replaceAll(
            each -> Matcher.quoteReplacement(value(each.group(1), variables).toString()));
  }

  private static Object value(String name, Map<String, Object> variables) {
    return fill(Objects.requireNonNull(variables.get(name), name), variables);
  }

  static <V> Map<String, V> merged(Map<String, ? extends V> base, Map<String, ? extends V> over) {
    Map<String, V> merged = new TreeMap<>(base);
    merged.putAll(over);
    return merged;
  }
}
