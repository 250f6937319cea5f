package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stops the provider from changing the state's value at one path. {@code ignoreWhenUnset} does so
 * while the program leaves the path unset, {@code ignoreDrift} while the program does not edit it,
 * and {@code createOnly} always. Mirrors keep.go.
 */
record ValueKeeper(RowKey key, PropertyPath path) {
  private static final String SELECTION = "selection";

  /**
   * A top-level input is added to {@code ignoreChanges}. A nested value is copied from the state
   * into the inputs instead, as the bridge's {@code ignoreChanges} goes by index in a list and
   * fails within a set.
   */
  static DiffRequest amend(Row row, RowKey key, DiffRequest request) {
    JsonNode olds = request.oldInputs();
    JsonNode news = request.newInputs();
    List<String> ignored = new ArrayList<>(request.ignoreChanges());
    for (Directive directive : row.of(key)) {
      // Elements are not kept one by one, so teams[*] means teams.
      ValueKeeper kept = new ValueKeeper(key, directive.path().withoutTrailingElements());
      if (!kept.path.isTopLevel()) {
        news = Objects.requireNonNullElse(kept.keep(0, olds, request.state(), news), news);
      } else if (kept.applies(olds, news, kept.path.topLevel())) {
        ignored.add(kept.path.topLevel());
      }
    }
    return new DiffRequest(olds, request.state(), news, ignored);
  }

  private boolean applies(JsonNode olds, JsonNode news, String name) {
    if (key == RowKey.IGNORE_WHEN_UNSET) {
      return Values.lacks(olds, name) && Values.lacks(news, name);
    }
    return key == RowKey.CREATE_ONLY
        || PathValues.plain(Values.field(olds, name))
            .equals(PathValues.plain(Values.field(news, name)));
  }

  /** Returns a copy of {@code news} with the state's values, or null if there is none to keep. */
  private @Nullable JsonNode keep(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    // To keep tags.env, a missing map of tags is created. A missing block is not, as adding one
    // would be a change of its own.
    boolean absent = path.isField(depth) && (Values.isNull(state) || Values.isNull(news));
    if (absent || Values.isUnknown(news)) {
      return null;
    }
    JsonNode kept;
    if (path.steps().get(depth).kind() != PropertyPath.Kind.EACH_ELEMENT) {
      kept = inObject(depth, olds, state, news);
    } else {
      kept =
          isLast(depth)
              ? selection(path.steps().get(depth), olds, state, news)
              : inList(depth, olds, state, news);
    }
    if (kept == null) {
      return null;
    }
    return kept.isEmpty() && Values.isNull(state) ? Values.NULL : Values.asSecretAs(news, kept);
  }

  private boolean isLast(int depth) {
    return depth + 1 == path.steps().size();
  }

  private @Nullable JsonNode inObject(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    PropertyPath.Step step = path.steps().get(depth);
    ObjectNode copy = Values.copyOfFields(news);
    boolean amended = false;
    for (String name : step.isWildcard() ? Values.keys(state, news) : Set.of(step.key())) {
      JsonNode stored = Values.field(state, name);
      JsonNode given = Values.field(news, name);
      JsonNode kept = null;
      if (!isLast(depth)) {
        kept = keep(depth + 1, Values.field(olds, name), stored, given);
      } else if (applies(olds, news, name) && takesPlaceOf(stored, given)) {
        kept = Values.asSecretAs(given, stored);
      }
      if (kept != null) {
        Values.put(copy, name, Values.isNull(kept) ? MissingNode.getInstance() : kept);
        amended = true;
      }
    }
    return amended ? copy : null;
  }

  /**
   * Returns whether the state's value takes the place of the input's. If the state has none, the
   * input is removed, except under {@code ignoreWhenUnset}: there it can only be a default, which
   * stays.
   */
  private boolean takesPlaceOf(JsonNode stored, JsonNode given) {
    return !Values.isNull(stored) || (key != RowKey.IGNORE_WHEN_UNSET && !Values.isNull(given));
  }

  private @Nullable JsonNode inList(int depth, JsonNode olds, JsonNode state, JsonNode news) {
    PropertyPath.Step step = path.steps().get(depth);
    List<JsonNode> before = Values.elements(olds);
    List<JsonNode> stored = Values.elements(state);
    List<JsonNode> after = Values.elements(news);
    int[] inState = Matching.selected(step, before, stored);
    int[] inOlds = Matching.selected(step, after, before);
    ArrayNode copy = Values.array().addAll(after);
    boolean amended = false;
    for (int i = 0; i < inOlds.length; i++) {
      int old = inOlds[i];
      JsonNode kept =
          old < 0 || inState[old] < 0
              ? null
              : keep(depth + 1, before.get(old), stored.get(inState[old]), after.get(i));
      if (kept != null) {
        copy.set(i, kept);
        amended = true;
      }
    }
    return amended ? copy : null;
  }

  /**
   * Handles a path that ends in a selector, such as {@code rules[name=web]}. The selected elements
   * count as one value, and are put back at their indexes in the state.
   */
  private @Nullable JsonNode selection(
      PropertyPath.Step step, JsonNode olds, JsonNode state, JsonNode news) {
    JsonNode given = selected(step, news);
    if (!applies(selected(step, olds), given, SELECTION)
        || !takesPlaceOf(selected(step, state).path(SELECTION), given.path(SELECTION))) {
      return null;
    }
    ArrayNode kept = Values.array();
    Values.elements(news).stream().filter(element -> !step.admits(element)).forEach(kept::add);
    List<JsonNode> stored = Values.elements(state);
    for (int i = 0; i < stored.size(); i++) {
      if (step.admits(stored.get(i))) {
        kept.insert(Math.min(i, kept.size()), stored.get(i));
      }
    }
    return kept;
  }

  private static JsonNode selected(PropertyPath.Step step, JsonNode list) {
    ArrayNode selected = Values.array();
    Values.elements(list).stream().filter(step::admits).forEach(selected::add);
    return selected.isEmpty() ? Values.object() : Values.object().set(SELECTION, selected);
  }
}
