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

  /**
   * Returns the state for the provider to plan from. A value may be absent because the input is
   * really unset, and filling it in would then make a change out of nothing. So the provider is
   * asked without each value that the program does not edit, and one that does harm is left out.
   */
  public static JsonNode toPlanFrom(Row row, DiffRequest request, ProviderDiff provider) {
    JsonNode state = request.state();
    List<Directive> kept = new ArrayList<>(row.of(RowKey.STATE_DEFAULT));
    kept.removeIf(each -> filledIn(List.of(each), state).equals(state));
    List<Directive> doubtful = kept.stream().filter(each -> !isEdited(each, request)).toList();
    if (doubtful.isEmpty()) {
      return filledIn(kept, state);
    }
    List<List<Directive>> omissions = new ArrayList<>();
    doubtful.forEach(each -> omissions.add(List.of(each)));
    if (doubtful.size() > 1) {
      // Two values in one block hide each other's harm, as an answer names only the block.
      omissions.add(doubtful);
    }
    DiffAnswer with = ask(row, request, filledIn(kept, state), provider);
    for (List<Directive> omitted : omissions) {
      if (with != null && !with.hasChanges()) {
        break;
      }
      List<Directive> fewer = new ArrayList<>(kept);
      fewer.removeAll(omitted);
      DiffAnswer without = ask(row, request, filledIn(fewer, state), provider);
      if (without != null && (with == null || doesHarm(with, without))) {
        kept = fewer;
        with = without;
      }
    }
    return filledIn(kept, state);
  }

  private static boolean isEdited(Directive directive, DiffRequest request) {
    PathValues.Search own = new PathValues.Search(IgnorePatterns.NONE, true, false);
    return !own.find(request.oldInputs(), directive.path())
        .matches(own.find(request.newInputs(), directive.path()));
  }

  /** A replacement outweighs any other change. */
  private static boolean doesHarm(DiffAnswer with, DiffAnswer without) {
    return with.isReplacement() == without.isReplacement()
        ? !without.changed().containsAll(with.changed())
        : with.isReplacement();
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
      // the bridge guesses Terraform's name for a new field, and cannot tell tls_1_2 from tls12.
      if (!filled.equals(before) && name.matches(".*\\d.*")) {
        filled = Values.copyOfFields(filled).without(Values.RAW_STATE_DELTA);
      }
    }
    return filled;
  }
}
