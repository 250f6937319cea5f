package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.ElementPairing;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code ignoreWhenUnset} at one path, which leaves alone what the server filled in: unset.go. */
record KeptUnset(PropertyPath path) {
  /**
   * A top-level input is ignored. A nested value is copied from the state into the inputs instead,
   * since the bridge's ignoreChanges goes by position in a list and fails within a set.
   */
  static DiffRequest amend(Row row, DiffRequest request) {
    JsonNode olds = request.oldInputs();
    JsonNode news = request.newInputs();
    List<String> ignored = new ArrayList<>(request.ignoreChanges());
    for (Directive directive : row.of(RowKey.IGNORE_WHEN_UNSET)) {
      // Elements cannot be unset one by one, so teams[*] means teams.
      PropertyPath path = directive.path().withoutTrailingElements();
      if (!path.isTopLevel()) {
        JsonNode kept = new KeptUnset(path).keep(0, olds, request.state(), news);
        news = kept == null ? news : kept;
      } else if (Values.lacks(olds, path.topLevel()) && Values.lacks(news, path.topLevel())) {
        ignored.add(path.topLevel());
      }
    }
    return new DiffRequest(olds, request.state(), news, ignored);
  }

  /** Returns a copy of {@code news} with the state's values, or null if there is none to keep. */
  private @Nullable JsonNode keep(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    if (depth == path.steps().size() || Values.isNull(state) || Values.isUnknown(news)) {
      return null;
    }
    JsonNode kept =
        path.steps().get(depth).kind() == PropertyPath.Kind.EACH_ELEMENT
            ? inList(depth, Values.revealed(olds), Values.revealed(state), Values.revealed(news))
            : inObject(depth, olds, state, news);
    return kept != null && Values.isSecret(news) ? Values.secret(kept) : kept;
  }

  private @Nullable JsonNode inObject(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    // A map is made up to hold a key, but a block that the program lacks is meant to be absent.
    if (path.isField(depth) && Values.isNull(news)) {
      return null;
    }
    PropertyPath.Step step = path.steps().get(depth);
    ObjectNode kept = Values.object();
    for (String name : step.isWildcard() ? Values.keys(state) : Set.of(step.key())) {
      JsonNode value = Values.field(state, name);
      if (depth + 1 < path.steps().size()) {
        value = keep(depth + 1, Values.field(olds, name), value, Values.field(news, name));
      } else if (!Values.lacks(olds, name) || !Values.lacks(news, name)) {
        continue;
      }
      if (value != null && !Values.isNull(value)) {
        kept.set(name, value);
      }
    }
    return kept.isEmpty() ? null : Values.copyOfFields(news).setAll(kept);
  }

  private @Nullable JsonNode inList(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    int[] inState = ElementPairing.of(Values.elements(olds), Values.elements(state));
    int[] inOlds = ElementPairing.of(Values.elements(news), Values.elements(olds));
    ArrayNode copy = Values.array().addAll(Values.elements(news));
    boolean amended = false;
    for (int i = 0; i < inOlds.length; i++) {
      int old = inOlds[i];
      JsonNode kept =
          old < 0 ? null : keep(depth + 1, olds.path(old), state.path(inState[old]), news.path(i));
      if (kept != null) {
        copy.set(i, kept);
        amended = true;
      }
    }
    return amended ? copy : null;
  }
}
