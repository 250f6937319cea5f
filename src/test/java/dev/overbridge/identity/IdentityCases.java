package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.property.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Makes seeded pairs of inputs whose sameness is known from how they were made: the second is the
 * first, with each input left alone, disguised, made doubtful or really changed.
 */
final class IdentityCases {
  static final String INPUTS =
      """
      {"value": {"type": "string", "willReplaceOnChanges": true},
       "name": {"type": "string"}, "slot": {"type": "string"},
       "hosts": {"type": "array", "items": {"type": "string"}},
       "tags": {"type": "object", "additionalProperties": {"type": "string"}}}""";

  private static final List<String> KEYS = List.of("name", "slot", "hosts", "tags");

  private final Random random = new Random(22);

  static ArrayNode generate(int count) {
    IdentityCases generator = new IdentityCases();
    ArrayNode cases = Values.array();
    IntStream.range(0, count).forEach(i -> cases.add(generator.next()));
    return cases;
  }

  private ObjectNode next() {
    ObjectNode row = Values.object();
    ArrayNode identity = row.putArray("identity");
    row.putObject("deleteBeforeReplace").put("when", "clash");
    ObjectNode olds = Values.object().put("value", "first");
    ObjectNode news = Values.object().put("value", "second");
    Sameness sameness = Sameness.SAME;
    int first = random.nextInt(KEYS.size());
    for (String key : KEYS) {
      if (key.equals(KEYS.get(first)) || random.nextInt(4) == 0) {
        identity.add(key);
        sameness = sameness.and(edit(key, row, olds, news));
      }
    }
    ObjectNode pair = Values.object().put("sameness", sameness.name());
    return pair.setAll(new TreeMap<>(Map.of("row", row, "oldInputs", olds, "newInputs", news)));
  }

  private Sameness edit(String key, ObjectNode row, ObjectNode olds, ObjectNode news) {
    String word = "w" + random.nextInt(100);
    olds.set(key, value(key, word, "7"));
    switch (random.nextInt(8)) {
      case 0 -> {
        news.set(key, value(key, word + "x", "8"));
        return Sameness.DIFFERENT;
      }
      case 1 -> {
        news.set(key, Values.UNKNOWN);
        return Sameness.PERHAPS;
      }
      case 2, 3 -> {
        return respell(key, word, row, news);
      }
      case 4 -> news.set(key, Values.secret(olds.get(key)));
      default -> news.set(key, olds.get(key));
    }
    return Sameness.SAME;
  }

  /** Writes the value in another way, which the row's compare may take for the same. */
  private Sameness respell(String key, String word, ObjectNode row, ObjectNode news) {
    if (key.equals("slot")) {
      news.put(key, 7);
      return Sameness.PERHAPS;
    }
    boolean reorders = key.equals("hosts");
    if (reorders) {
      news.putArray(key).add("last").add(word);
    } else {
      news.set(key, value(key, word.toUpperCase(Locale.ROOT), ""));
    }
    if (random.nextBoolean()) {
      row.withObjectProperty("compare").put(key, reorders ? "unordered" : "ignoreCase");
      return Sameness.SAME;
    }
    return reorders ? Sameness.PERHAPS : Sameness.DIFFERENT;
  }

  private static JsonNode value(String key, String word, String number) {
    return switch (key) {
      case "slot" -> TextNode.valueOf(number);
      case "hosts" -> Values.array().add(word).add("last");
      case "tags" -> Values.object().put("team", word);
      default -> TextNode.valueOf(word);
    };
  }
}
