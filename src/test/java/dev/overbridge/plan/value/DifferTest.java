package dev.overbridge.plan.value;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class DifferTest {
  private static final List<String> KEYS = List.of("a", "b.c", "*", "");

  private final Random random = new Random(8);

  @Test
  void applyingTheDifferencesToThePriorStateGivesThePlannedOne() {
    int unchanged = 0;
    for (int i = 0; i < 5000; i++) {
      Layout layout = object(3);
      JsonNode prior = value(layout, Values.NULL, false);
      JsonNode planned = value(layout, prior, true);

      List<Difference> differences =
          Differ.between(prior, planned, layout, path -> path.toString().equals("a.a"));

      String expected = plain(planned, layout).toString();
      assertThat(plain(apply(prior, PropertyPath.ROOT, differences), layout))
          .as("%s to %s", prior, planned)
          .hasToString(expected);
      assertThat(differences.isEmpty()).isEqualTo(plain(prior, layout).toString().equals(expected));
      unchanged += differences.isEmpty() ? 1 : 0;
    }
    assertThat(unchanged).isBetween(100, 2500);
  }

  @Test
  void aSetDiffersOnlyByItsMembers() throws IOException {
    Layout layout = Layout.of(Layout.Kind.MAP, Layout.of(Layout.Kind.SET, Layout.ANY));
    JsonNode before = new ObjectMapper().readTree("{\"s\": [1, 2, 3]}");
    JsonNode after = new ObjectMapper().readTree("{\"s\": [4, 3, 1, 2]}");

    assertThat(Differ.between(before, after, layout, path -> false))
        .extracting(d -> d.path() + " " + d.kind())
        .containsExactly("s[0] add");
  }

  private Layout object(int depth) {
    Map<String, LayoutField> fields = new TreeMap<>();
    KEYS.forEach(
        key -> fields.put(key, new LayoutField(key, key, layout(depth - 1), null, Set.of(), null)));
    return Layout.object(() -> fields, name -> name);
  }

  private Layout layout(int depth) {
    List<Layout.Kind> kinds = List.of(Layout.Kind.values());
    Layout.Kind kind = depth == 0 ? Layout.Kind.NUMBER : kinds.get(random.nextInt(kinds.size()));
    return switch (kind) {
      case OBJECT -> object(depth);
      case LIST, SET, ARRAY, MAP -> Layout.of(kind, layout(depth - 1));
      default -> Layout.of(kind, null);
    };
  }

  /** Makes a value, much of it taken from {@code like}. */
  private JsonNode value(Layout layout, JsonNode like, boolean mayBeUnknown) {
    if (layout.isArray()) {
      List<JsonNode> elements = new ArrayList<>();
      for (int i = 0, size = random.nextInt(4); i < size; i++) {
        elements.add(part(layout.element(), like.path(random.nextInt(4)), mayBeUnknown));
      }
      return Values.array().addAll(elements);
    }
    if (layout.kind() == Layout.Kind.OBJECT || layout.kind() == Layout.Kind.MAP) {
      ObjectNode object = Values.object();
      KEYS.forEach(key -> object.set(key, part(layout.at(key), like.path(key), mayBeUnknown)));
      return object;
    }
    return JsonNodeFactory.instance.numberNode(random.nextInt(3));
  }

  private JsonNode part(Layout layout, JsonNode like, boolean mayBeUnknown) {
    int roll = random.nextInt(20);
    if (roll < 10 && !like.isMissingNode()) {
      return like;
    }
    return roll == 18 && mayBeUnknown
        ? Values.UNKNOWN
        : roll >= 18 ? Values.NULL : value(layout, like, mayBeUnknown);
  }

  /** Edits and deletes go by the old indexes. Then additions go by the new ones. */
  private static JsonNode apply(JsonNode value, PropertyPath path, List<Difference> differences) {
    List<Difference> here = differences.stream().filter(d -> path.contains(d.path())).toList();
    if (here.isEmpty()) {
      return value;
    }
    int depth = path.steps().size();
    if (here.get(0).path().equals(path)) {
      assertThat(here).hasSize(1);
      assertThat(Values.alike(here.get(0).before(), value)).isTrue();
      return here.get(0).after();
    }
    if (value.isArray()) {
      Predicate<Difference> inserts =
          d -> d.path().steps().size() == depth + 1 && d.kind().equals("add");
      List<Difference> edits = here.stream().filter(inserts.negate()).toList();
      ArrayNode array = Values.array();
      for (int i = 0; i < value.size(); i++) {
        JsonNode element = apply(value.get(i), path.index(i), edits);
        if (!element.isNull()) {
          array.add(element);
        }
      }
      here.stream()
          .filter(inserts)
          .forEach(d -> array.insert(d.path().steps().get(depth).index(), d.after()));
      return array;
    }
    ObjectNode object = Values.object();
    KEYS.forEach(key -> object.set(key, apply(value.path(key), path.key(key), here)));
    return object;
  }

  /** Drops null fields and sorts sets, without the code under test. */
  private static JsonNode plain(JsonNode value, Layout layout) {
    if (value.isArray()) {
      List<JsonNode> elements = new ArrayList<>();
      value.forEach(element -> elements.add(plain(element, layout.element())));
      if (layout.kind() == Layout.Kind.SET) {
        elements.sort(Comparator.comparing(JsonNode::toString));
      }
      return Values.array().addAll(elements);
    }
    ObjectNode object = Values.object();
    KEYS.stream()
        .filter(key -> !Values.isNull(value.path(key)))
        .forEach(key -> object.set(key, plain(value.get(key), layout.at(key))));
    return value.isObject() ? object : value;
  }
}
