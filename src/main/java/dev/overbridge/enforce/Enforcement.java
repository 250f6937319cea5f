package dev.overbridge.enforce;

import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.List;

/**
 * What a row makes of one Diff: server.go. It adds to the provider's verdict, and never invents a
 * change or withdraws a replacement.
 *
 * @param answer what the engine is told
 * @param replacing the paths of {@code forceNew} and {@code replaceOnChanges} that replace
 * @param deletingFirst what the row says under {@code deleteBeforeReplace} that applies
 */
public record Enforcement(
    DiffAnswer answer, List<Directive> replacing, List<Directive> deletingFirst) {

  /** Returns what the provider is asked in place of the engine's request, in Diff and in Update. */
  public static DiffRequest amend(Row row, DiffRequest request) {
    return KeptUnset.amend(row, request);
  }

  /**
   * Amends an answer.
   *
   * @param request the engine's own
   * @param answer the provider's, to the {@linkplain #amend amended} request
   * @param checked whether the engine has called Check for this URN, as it has unless it asks about
   *     a dependent
   */
  public static Enforcement of(
      Row row, DiffRequest request, DiffAnswer answer, boolean checked, ProviderDiff provider) {
    Enforcement enforced = new Enforcement(answer, List.of(), List.of());
    if (answer.hasChanges()) {
      Inquiry inquiry = new Inquiry(provider, amend(row, request), answer.changed());
      enforced = new Replacements(request, answer, checked, inquiry).enforce(row);
    }
    // Set on every answer, as the engine may yet decide to replace through replaceOnChanges.
    return row.deletesFirst()
        ? new Enforcement(
            enforced.answer.deletingFirst(),
            enforced.replacing,
            row.of(RowKey.DELETE_BEFORE_REPLACE))
        : enforced;
  }

  /**
   * Returns whether the row has a replacement delete first, even one that the engine decides on.
   */
  public boolean deletesFirst() {
    return !deletingFirst.isEmpty();
  }
}
