package dev.overbridge.plan.wrapper;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.plan.value.Layout;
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

/** {@code ignoreWhenUnset}: has the provider leave alone the values that the server filled in. */
public final class KeptUnset {
  private KeptUnset() {}

  /**
   * Returns what the provider is asked. A top-level input is ignored, and a nested value is copied
   * from the state into the new inputs.
   */
  public static DiffRequest amend(Row row, Layout layout, DiffRequest request) {
    JsonNode news = request.newInputs();
    List<PropertyPath> ignored = new ArrayList<>(request.ignoreChanges());
    for (PropertyPath written : Directive.paths(row.of(RowKey.IGNORE_WHEN_UNSET))) {
      PropertyPath path = whole(written);
      if (!path.isTopLevel()) {
        JsonNode kept = keep(path.steps(), layout, request.oldInputs(), request.state(), news);
        news = kept == null ? news : kept;
      } else if (Values.lacks(request.oldInputs(), path.topLevel())
          && Values.lacks(news, path.topLevel())) {
        ignored.add(path);
      }
    }
    return new DiffRequest(request.oldInputs(), request.state(), news, ignored);
  }

  /** Elements cannot be unset one by one, so {@code teams[*]} means {@code teams}. */
  public static PropertyPath whole(PropertyPath path) {
    int length = path.steps().size();
    while (length > 1 && path.steps().get(length - 1).kind() == PropertyPath.Kind.EACH_ELEMENT) {
      length--;
    }
    return path.prefix(length);
  }

  /** Returns a copy of {@code news} with the state's values, or null if there is none to keep. */
  private static @Nullable JsonNode keep(
      List<PropertyPath.Step> path, Layout layout, JsonNode olds, JsonNode state, JsonNode news) {
    if (path.isEmpty() || Values.isNull(state) || Values.isUnknown(news)) {
      return null;
    }
    return path.get(0).kind() == PropertyPath.Kind.EACH_ELEMENT
        ? inArray(path.subList(1, path.size()), layout.element(), olds, state, news)
        : inObject(path, layout, olds, state, news);
  }

  private static @Nullable JsonNode inObject(
      List<PropertyPath.Step> path, Layout layout, JsonNode olds, JsonNode state, JsonNode news) {
    // A map is made up to hold a key, but a block that the program lacks is meant to be absent.
    if (layout.kind() == Layout.Kind.OBJECT && Values.isNull(news)) {
      return null;
    }
    PropertyPath.Step step = path.get(0);
    ObjectNode kept = Values.object();
    for (String name : step.isWildcard() ? Values.keys(state) : Set.of(step.key())) {
      JsonNode value = state.path(name);
      if (path.size() > 1) {
        value =
            keep(
                path.subList(1, path.size()),
                layout.at(name),
                olds.path(name),
                value,
                news.path(name));
      } else if (!Values.lacks(olds, name) || !Values.lacks(news, name)) {
        continue;
      }
      if (value != null && !Values.isNull(value)) {
        kept.set(name, value);
      }
    }
    if (kept.isEmpty()) {
      return null;
    }
    ObjectNode copy =
        news instanceof ObjectNode object ? Values.object().setAll(object) : Values.object();
    return copy.setAll(kept);
  }

  private static @Nullable JsonNode inArray(
      List<PropertyPath.Step> path, Layout layout, JsonNode olds, JsonNode state, JsonNode news) {
    int[] inState = ElementPairing.of(Values.elements(olds), Values.elements(state));
    int[] inOlds = ElementPairing.of(Values.elements(news), Values.elements(olds));
    ArrayNode copy = Values.array().addAll(Values.elements(news));
    boolean amended = false;
    for (int i = 0; i < inOlds.length; i++) {
      int old = inOlds[i];
      JsonNode kept =
          old < 0
              ? null
              : keep(path, layout, olds.path(old), state.path(inState[old]), news.path(i));
      if (kept != null) {
        copy.set(i, kept);
        amended = true;
      }
    }
    return amended ? copy : null;
  }
}
