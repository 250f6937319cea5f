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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  /**
   * Follows the name of an input that the program set, in a list that a row began. The Plugin
   * Framework does not list the bridge's defaults, so a name that is absent proves nothing there.
   */
  private static final String OWN = ":own";

  /**
   * Follows the name of an input that was left out, and is now given with the same value. Either
   * the program says so, or the engine has copied the value for the option ignoreChanges.
   */
  private static final String REPEATED = ":repeated";

  /** Returns the inputs that the provider is asked to check. */
  public JsonNode filledIn() {
    return filledIn(List.of());
  }

  /**
   * Returns the inputs to try if the provider refuses those, or null if no default helps. Upstream
   * may have come to require an input for which an existing resource has no value. It gets only the
   * defaults that the provider insists on.
   */
  public @Nullable JsonNode withRequired(Predicate<JsonNode> isAccepted) {
    JsonNode refused = filledIn();
    List<Directive> required = new ArrayList<>(row.of(RowKey.DEFAULT));
    required.removeIf(each -> filledIn(List.of(each)).equals(refused));
    if (required.isEmpty() || !isAccepted.test(filledIn(required))) {
      return null;
    }
    for (Directive each : List.copyOf(required)) {
      List<Directive> fewer = new ArrayList<>(required);
      fewer.remove(each);
      if (!fewer.isEmpty() && isAccepted.test(filledIn(fewer))) {
        required = fewer;
      }
    }
    return filledIn(required);
  }

  private JsonNode filledIn(List<Directive> required) {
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
                  JsonNode value = valueFor(directive, given, old, required.contains(directive));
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
      Directive directive, JsonNode given, JsonNode oldHolder, boolean isRequired) {
    String name = nameOf(directive);
    JsonNode old = Values.field(oldHolder, name);
    if (Values.isNull(old)) {
      return Values.isNull(oldHolder) || isRequired
          ? valueOf(directive)
          : MissingNode.getInstance();
    }
    String entry = entryOf(oldHolder, name);
    boolean wasThePrograms =
        entry.equals(name + OWN)
            || (entry.equals(name + REPEATED) && !Values.isNull(given))
            || (entry.isEmpty() && isListedByBridge(olds));
    return wasThePrograms ? valueOf(directive) : old;
  }

  private static boolean isListedByBridge(JsonNode inputs) {
    return inputs.has(Values.DEFAULTS) && !Values.isDefaulted(inputs, Values.LISTED_BY_ROW);
  }

  private boolean leavesOut(JsonNode holder, Directive directive) {
    JsonNode given = Values.field(holder, nameOf(directive));
    return Values.isNull(given) || (sdkSendsThem && Values.alike(given, valueOf(directive)));
  }

  /** Returns the provider's checked inputs, with those that the program left out listed. */
  public JsonNode listedIn(JsonNode checked) {
    boolean marksOwn = !isListedByBridge(checked);
    JsonNode listed =
        listed(
            row,
            checked,
            program,
            (directive, holder, given) -> {
              String name = nameOf(directive);
              return leavesOut(given, directive) ? name : marksOwn ? name + OWN : "";
            });
    return listed(row, listed, olds, InputDefaults::entryAfter);
  }

  private static String entryAfter(Directive directive, JsonNode holder, JsonNode oldHolder) {
    String name = nameOf(directive);
    boolean repeats =
        !Values.isDefaulted(holder, name)
            && List.of(name, name + REPEATED).contains(entryOf(oldHolder, name))
            && Values.alike(Values.field(holder, name), Values.field(oldHolder, name));
    return repeats ? name + REPEATED : entryOf(holder, name);
  }

  /**
   * Returns the inputs of an answer to Read, listed as they were before: the bridge drops an input
   * that has drifted.
   */
  static JsonNode afterRead(Row row, JsonNode recorded, JsonNode read) {
    boolean marksOwn = isListedByBridge(recorded) && !isListedByBridge(read);
    return Values.isNull(recorded) || recorded.has(Values.DEFAULTS)
        ? listed(
            row,
            read,
            recorded,
            (directive, holder, before) -> {
              String name = nameOf(directive);
              String entry = Values.lacks(before, name) ? name : entryOf(before, name);
              return entry.isEmpty() && marksOwn ? name + OWN : entry;
            })
        : read;
  }

  /** Gives an input's entry in the list of its holder, or "" for none. */
  private interface Listing {
    String entry(Directive directive, JsonNode holder, JsonNode sourceHolder);
  }

  private static JsonNode listed(Row row, JsonNode inputs, JsonNode source, Listing listing) {
    if (Values.isNull(inputs) || row.of(RowKey.DEFAULT).isEmpty()) {
      return inputs;
    }
    JsonNode listed =
        inputs.has(Values.DEFAULTS)
            ? inputs
            : withEntry(inputs, Values.LISTED_BY_ROW, Values.LISTED_BY_ROW);
    for (Directive directive : row.of(RowKey.DEFAULT)) {
      String name = nameOf(directive);
      Rewrite list =
          Rewrite.ofHolders(
              directive.path(),
              (holder, other) ->
                  withEntry(
                      holder,
                      name,
                      Values.isNull(Values.field(holder, name))
                          ? ""
                          : listing.entry(directive, holder, other)));
      listed = list.of(listed, source);
    }
    return listed;
  }

  private static String entryOf(JsonNode holder, String name) {
    return Stream.of(name, name + OWN, name + REPEATED)
        .filter(entry -> Values.isDefaulted(holder, entry))
        .findFirst()
        .orElse("");
  }

  private static JsonNode withEntry(JsonNode holder, String name, String entry) {
    String present = entryOf(holder, name);
    if (present.equals(entry)) {
      return holder;
    }
    List<JsonNode> names = Values.elements(Values.field(holder, Values.DEFAULTS));
    names.remove(TextNode.valueOf(present));
    if (!entry.isEmpty()) {
      names.add(TextNode.valueOf(entry));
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
