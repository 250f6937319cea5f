package dev.overbridge.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values of an enum. Losing one breaks programs, whether the property is an input or an output.
 */
final class EnumValues implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    String oldToken = ObjectScope.named(pair.before().type());
    String token = ObjectScope.named(pair.after().type());
    if (oldToken.isEmpty() || token.isEmpty()) {
      return;
    }
    JsonValue before = site.before().schema().typeIndex().get(oldToken);
    JsonValue after = site.after().schema().typeIndex().get(token);
    if (before != null && after != null && isEnum(before) && isEnum(after)) {
      site.upgrade().types().compared(oldToken, token);
      List<String> lost = lost(before, after);
      String retyped = retyped(before, after);
      if (retyped != null) {
        site.report(DiffRule.TYPE_CHANGED, "has an enum that " + retyped).detail("type", token);
      } else if (!lost.isEmpty()) {
        site.report(DiffRule.ENUM_VALUE_REMOVED, "has an enum that lost " + phrase(lost))
            .detail("type", token);
      }
      if (hasNewValues(before, after)) {
        site.added(Addition.Kind.ENUM_VALUE);
      }
    }
  }

  static boolean isEnum(JsonValue type) {
    return type.get("enum").isPresent();
  }

  /** Says how the type of the values changed, or returns null. */
  static @Nullable String retyped(JsonValue before, JsonValue after) {
    String old = before.get("type").stringOr("");
    String now = after.get("type").stringOr("");
    return old.equals(now) ? null : "was of " + old + " values, and is now of " + now + " values.";
  }

  static String phrase(List<String> lost) {
    return Words.list(lost, "and") + ".";
  }

  /** Returns each value that is gone, and each constant that a kept value no longer goes by. */
  static List<String> lost(JsonValue before, JsonValue after) {
    Map<String, Set<String>> now = constants(after);
    List<String> lost = new ArrayList<>();
    for (Map.Entry<String, Set<String>> value : constants(before).entrySet()) {
      Set<String> names = now.get(value.getKey());
      if (names == null) {
        lost.add("the value " + value.getKey());
      } else if (!names.containsAll(value.getValue())) {
        lost.add("the name of the constant for " + value.getKey());
      }
    }
    return lost;
  }

  static boolean hasNewValues(JsonValue before, JsonValue after) {
    return !constants(before).keySet().containsAll(constants(after).keySet());
  }

  /** Returns the names of the constants, by their values as JSON. */
  private static Map<String, Set<String>> constants(JsonValue type) {
    Map<String, Set<String>> constants = new TreeMap<>();
    for (JsonValue entry : type.get("enum").elements()) {
      JsonNode value = entry.get("value").tree();
      constants
          .computeIfAbsent(JsonText.compact(value), absent -> new HashSet<>())
          .add(entry.get("name").stringOr(BridgeNaming.capitalized(value.asText())));
    }
    return constants;
  }
}
