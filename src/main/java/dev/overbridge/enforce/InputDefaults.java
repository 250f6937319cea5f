package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Applies a row's {@code default} around the provider's Check. A new resource gets the value, and
 * an existing one keeps what it has. As the bridge does for its own defaults, each input that the
 * program left out is listed under {@code __defaults}, which tells the next deployment that the old
 * value was not the program's. Mirrors defaults.go.
 *
 * @param olds the old inputs, which are empty for a new resource
 * @param sdkSendsThem whether the program may use an SDK that has the defaults. It sends them for
 *     existing resources too, so a value that equals the default then counts as left out.
 */
public record InputDefaults(Row row, JsonNode olds, JsonNode program, boolean sdkSendsThem) {
  /** Returns the inputs that the provider is asked to check. */
  public JsonNode filledIn() {
    return filledIn(false);
  }

  /**
   * Returns the inputs to try if the provider refuses those: with the default even where an
   * existing resource has no value, as upstream may have come to require one.
   */
  public JsonNode filledInThroughout() {
    return filledIn(true);
  }

  private JsonNode filledIn(boolean throughout) {
    JsonNode inputs = program;
    for (Directive directive : row.of(RowKey.DEFAULT)) {
      String name = nameOf(directive);
      Rewrite fill =
          Rewrite.ofHolders(
              directive.path(),
              (holder, old) -> {
                ObjectNode filled = Values.copyOfFields(holder);
                if (leavesOut(holder, directive)) {
                  JsonNode given = filled.path(name);
                  JsonNode value = valueFor(directive, given, old, throughout);
                  Values.put(
                      filled,
                      name,
                      value.isMissingNode() ? value : Values.asSecretAs(given, value));
                }
                return filled;
              });
      inputs = fill.of(inputs, olds.isEmpty() ? Values.NULL : olds);
    }
    return inputs;
  }

  private JsonNode valueFor(
      Directive directive, JsonNode given, JsonNode oldHolder, boolean throughout) {
    JsonNode old = Values.field(oldHolder, nameOf(directive));
    if (Values.isNull(old)) {
      return Values.isNull(oldHolder) || throughout
          ? valueOf(directive)
          : MissingNode.getInstance();
    }
    // With no list at all, the old value may as well be one that the provider filled in.
    boolean mayBeFilledIn = Values.isNull(given) && !olds.has(Values.DEFAULTS);
    return mayBeFilledIn || Values.isDefaulted(oldHolder, nameOf(directive))
        ? old
        : valueOf(directive);
  }

  private boolean leavesOut(JsonNode holder, Directive directive) {
    JsonNode given = Values.field(holder, nameOf(directive));
    return Values.isNull(given) || (sdkSendsThem && Values.alike(given, valueOf(directive)));
  }

  /** Returns the provider's checked inputs, with those that the program left out listed. */
  public JsonNode listedIn(JsonNode checked) {
    return listed(row, checked, program, this::leavesOut);
  }

  /**
   * Returns the inputs of an answer to Read, listed as they were before: the bridge drops an input
   * that has drifted.
   */
  static JsonNode afterRead(Row row, JsonNode recorded, JsonNode read) {
    return Values.isNull(recorded) || recorded.has(Values.DEFAULTS)
        ? listed(
            row, read, recorded, (holder, directive) -> Values.lacks(holder, nameOf(directive)))
        : read;
  }

  private static JsonNode listed(
      Row row, JsonNode inputs, JsonNode source, BiPredicate<JsonNode, Directive> leavesOut) {
    if (Values.isNull(inputs) || row.of(RowKey.DEFAULT).isEmpty()) {
      return inputs;
    }
    JsonNode listed =
        inputs.has(Values.DEFAULTS) ? inputs : withListing(inputs, Values.LISTED_BY_ROW, true);
    for (Directive directive : row.of(RowKey.DEFAULT)) {
      String name = nameOf(directive);
      Rewrite list =
          Rewrite.ofHolders(
              directive.path(),
              (holder, other) ->
                  withListing(
                      holder,
                      name,
                      !Values.isNull(Values.field(holder, name))
                          && leavesOut.test(other, directive)));
      listed = list.of(listed, source);
    }
    return listed;
  }

  private static JsonNode withListing(JsonNode holder, String name, boolean isListed) {
    if (Values.isDefaulted(holder, name) == isListed) {
      return holder;
    }
    List<JsonNode> names = Values.elements(Values.field(holder, Values.DEFAULTS));
    if (!names.remove(TextNode.valueOf(name))) {
      names.add(TextNode.valueOf(name));
    }
    return Values.copyOfFields(holder).set(Values.DEFAULTS, Values.array().addAll(names));
  }

  /**
   * Has the provider ignore each top-level default that the program left out, now and before. Check
   * cannot tell a resource that has no inputs at all from a new one, so it may have given an
   * existing resource the default.
   */
  static DiffRequest keepExisting(Row row, DiffRequest request) {
    List<String> ignored = new ArrayList<>(request.ignoreChanges());
    for (Directive directive : row.of(RowKey.DEFAULT)) {
      String name = nameOf(directive);
      if (directive.path().isTopLevel()
          && Values.isDefaulted(request.newInputs(), name)
          && Values.lacks(request.oldInputs(), name)) {
        ignored.add(name);
      }
    }
    return new DiffRequest(request.oldInputs(), request.state(), request.newInputs(), ignored);
  }

  static String nameOf(Directive directive) {
    List<PropertyPath.Step> steps = directive.path().steps();
    return steps.get(steps.size() - 1).key();
  }

  static JsonNode valueOf(Directive directive) {
    return JsonDocument.parse(Content.of("default", JsonText.compact(directive.givenValue())))
        .root()
        .tree();
  }

  @Override
  public String toString() {
    return "InputDefaults"; // Its values may be secret.
  }
}
