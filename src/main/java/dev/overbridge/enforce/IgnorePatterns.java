package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code ignoreChanges} patterns, relative to some place in a value: below {@code tags}, the
 * pattern {@code tags.env} is {@code env}. Mirrors paths.go.
 */
public record IgnorePatterns(List<List<PropertyPath.Step>> patterns) {
  static final IgnorePatterns NONE = new IgnorePatterns(List.of());

  public static IgnorePatterns of(List<String> patterns) {
    return new IgnorePatterns(
        PropertyPath.parseAll(patterns).stream().map(PropertyPath::steps).toList());
  }

  private IgnorePatterns below(PropertyPath.Step step) {
    if (patterns.isEmpty()) {
      return this;
    }
    List<List<PropertyPath.Step>> rest = new ArrayList<>();
    for (List<PropertyPath.Step> pattern : patterns) {
      if (pattern.isEmpty()) {
        rest.add(pattern);
      } else if (pattern.get(0).isWildcard() || pattern.get(0).equals(step)) {
        rest.add(pattern.subList(1, pattern.size()));
      }
    }
    return new IgnorePatterns(rest);
  }

  IgnorePatterns below(String key) {
    return below(new PropertyPath.Step(PropertyPath.Kind.KEY, key, -1));
  }

  IgnorePatterns below(int index) {
    return below(new PropertyPath.Step(PropertyPath.Kind.INDEX, "", index));
  }

  /** Returns whether every value at a path is ignored. */
  boolean cover(List<PropertyPath.Step> path) {
    IgnorePatterns rest = this;
    for (PropertyPath.Step step : path) {
      rest = rest.below(step);
    }
    return rest.patterns.contains(List.<PropertyPath.Step>of());
  }

  /** Returns {@code news} with the values of {@code olds} wherever a pattern matches. */
  public JsonNode restore(JsonNode olds, JsonNode news) {
    if (cover(List.of())) {
      return olds;
    }
    if (!patterns.isEmpty() && news.isArray()) {
      ArrayNode array = Values.array();
      for (int i = 0; i < news.size(); i++) {
        array.add(olds.has(i) ? below(i).restore(olds.path(i), news.path(i)) : news.path(i));
      }
      return array;
    }
    if (!patterns.isEmpty() && news.isObject()) {
      ObjectNode restored = Values.copyOfFields(news);
      for (String key : Values.keys(olds, news)) {
        Values.put(restored, key, below(key).restore(olds.path(key), news.path(key)));
      }
      return restored;
    }
    return news;
  }
}
