package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies a row's {@code stateDefault} to the old state, before the provider sees it. Mirrors
 * statedefaults.go.
 */
public final class StateDefaults {
  private StateDefaults() {}

  /** Returns a state with every value that it lacks filled in. */
  public static JsonNode filledIn(Row row, JsonNode state) {
    return filledIn(row.of(RowKey.STATE_DEFAULT), state);
  }

  /**
   * Returns the state for the provider to plan from. A value may be absent because the input is
   * really unset, and filling it in would then make a change out of nothing. So the provider is
   * asked both ways, and where filling in does harm, only the inputs that the program edits are
   * filled in.
   */
  public static JsonNode toPlanFrom(Row row, DiffRequest request, ProviderDiff provider) {
    JsonNode filled = filledIn(row, request.state());
    if (filled.equals(request.state())) {
      return request.state();
    }
    PathValues.Search own = new PathValues.Search(IgnorePatterns.NONE, true, false);
    List<Directive> edited = new ArrayList<>(row.of(RowKey.STATE_DEFAULT));
    edited.removeIf(
        each ->
            own.find(request.oldInputs(), each.path())
                .matches(own.find(request.newInputs(), each.path())));
    JsonNode least = filledIn(edited, request.state());
    if (least.equals(filled)) {
      return filled;
    }
    DiffAnswer with = ask(row, request, filled, provider);
    if (with != null && !with.hasChanges()) {
      return filled;
    }
    DiffAnswer without = ask(row, request, least, provider);
    boolean doesHarm =
        without != null
            && (with == null
                || !without.changed().containsAll(with.changed())
                || (with.isReplacement() && !without.isReplacement()));
    return doesHarm ? least : filled;
  }

  private static @Nullable DiffAnswer ask(
      Row row, DiffRequest request, JsonNode state, ProviderDiff provider) {
    return provider.diff(
        Enforcement.amend(
            row,
            new DiffRequest(
                request.oldInputs(), state, request.newInputs(), request.ignoreChanges())));
  }

  private static JsonNode filledIn(List<Directive> directives, JsonNode state) {
    JsonNode filled = state;
    for (Directive directive : directives) {
      String name = InputDefaults.nameOf(directive);
      Rewrite fill =
          Rewrite.ofHolders(
              directive.path(),
              (holder, none) ->
                  Values.isNull(Values.field(holder, name))
                      ? Values.copyOfFields(holder).set(name, InputDefaults.valueOf(directive))
                      : holder);
      JsonNode before = filled;
      filled = fill.of(filled, Values.NULL);
      // The raw-state delta lets upstream upgrade an old state, so it stays if it can. But with it
      // the bridge guesses
      // Terraform's name for a new field, and cannot tell tls_1_2 from tls12.
      if (!filled.equals(before) && name.matches(".*\\d.*")) {
        filled = Values.copyOfFields(filled).without(Values.RAW_STATE_DELTA);
      }
    }
    return filled;
  }
}
