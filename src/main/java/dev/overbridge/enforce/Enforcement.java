package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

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
    DiffRequest asked = ValueKeeper.amend(row, RowKey.IGNORE_WHEN_UNSET, settle(row, request));
    return new DiffRequest(
        request.oldInputs(), request.state(), asked.newInputs(), asked.ignoreChanges());
  }

  /** Takes out the differences that compare, ignoreDrift and createOnly say are none. */
  private static DiffRequest settle(Row row, DiffRequest request) {
    Respeller respeller = Respeller.of(row);
    JsonNode state = request.state();
    DiffRequest respelled =
        new DiffRequest(
            respeller.respell(respeller.respell(request.oldInputs(), request.newInputs()), state),
            state,
            respeller.respell(request.newInputs(), state),
            request.ignoreChanges());
    return ValueKeeper.amend(
        row, RowKey.CREATE_ONLY, ValueKeeper.amend(row, RowKey.IGNORE_DRIFT, respelled));
  }

  /** Both inputs are settled, so that no such difference counts as an edit either. */
  private static DiffRequest judged(Row row, DiffRequest request) {
    DiffRequest unedited =
        new DiffRequest(request.oldInputs(), request.state(), request.oldInputs(), List.of());
    return new DiffRequest(
        settle(row, unedited).newInputs(),
        request.state(),
        settle(row, request).newInputs(),
        request.ignoreChanges());
  }

  /**
   * Returns the inputs that the engine is told in an answer to Read. A refresh rewrites them from
   * the server's values, and {@code ignoreDrift} needs the program's.
   *
   * @param recorded the request's inputs, which are null or missing for an import
   * @param read the inputs in the provider's answer, null or missing if it has none
   */
  public static JsonNode afterRead(Row row, JsonNode recorded, JsonNode read) {
    if (Values.isNull(recorded) || Values.isNull(read)) {
      return read;
    }
    JsonNode own = Respeller.of(row).respell(recorded, read);
    JsonNode inputs = read;
    for (Directive directive : row.of(RowKey.IGNORE_DRIFT)) {
      inputs = new Graft(directive.path().withoutTrailingElements()).of(inputs, own, 0);
    }
    return inputs;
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
      enforced = new Replacements(judged(row, request), answer, checked, inquiry).enforce(row);
      if (row.deletesFirstOnClash() && clashes(row, request, answer, provider)) {
        return new Enforcement(
            enforced.answer.deletingFirst(),
            enforced.replacing,
            row.of(RowKey.DELETE_BEFORE_REPLACE, Condition.CLASH));
      }
    }
    // Set on every answer, as the engine may yet decide to replace through replaceOnChanges.
    return row.deletesFirst()
        ? new Enforcement(
            enforced.answer.deletingFirst(),
            enforced.replacing,
            row.of(RowKey.DELETE_BEFORE_REPLACE))
        : enforced;
  }

  /** Returns whether a replacement may find the old object in its way: clash.go. */
  private static boolean clashes(
      Row row, DiffRequest request, DiffAnswer answer, ProviderDiff provider) {
    JsonNode news = request.newInputs();
    ObjectNode olds = Values.copyOfFields(request.oldInputs());
    Set<String> createOnly = new HashSet<>();
    row.of(RowKey.CREATE_ONLY).forEach(directive -> createOnly.add(directive.path().topLevel()));
    for (String input : Values.keys(olds, news)) {
      // The old inputs may not say what the object has: its state does, or the provider's silence.
      JsonNode held = Values.NULL;
      if (createOnly.contains(input)) {
        held = request.state().path(input);
      } else if (!answer.changed().isEmpty() && !answer.changed().contains(input)) {
        held = news.path(input);
      }
      if (!Values.isNull(held)) {
        olds.set(input, held);
      }
    }
    // Asking which names are made up costs a call, so that comes second.
    return mayAgree(row, olds, news, Set.of()) && mayAgree(row, olds, news, provider.autoNamed());
  }

  /**
   * {@code autoNamed} has the inputs for which the new object gets a name that is made up afresh.
   */
  private static boolean mayAgree(Row row, JsonNode olds, JsonNode news, Set<String> autoNamed) {
    Spellings spellings = Spellings.of(row);
    Predicate<List<PropertyPath>> keepsItsNames =
        paths -> paths.stream().noneMatch(path -> autoNamed.contains(path.topLevel()));
    Sameness sameness = Sameness.DIFFERENT;
    List<PropertyPath> identity = row.identity();
    if (identity != null && keepsItsNames.test(identity)) {
      sameness =
          ObjectName.of(identity, spellings, olds)
              .compare(ObjectName.of(identity, spellings, news));
    }
    for (List<PropertyPath> entry : row.exclusive()) {
      if (keepsItsNames.test(entry)) {
        sameness = sameness.or(Claim.declared(entry).compare(spellings, olds, news));
      }
    }
    return sameness != Sameness.DIFFERENT;
  }

  /**
   * Returns whether the row has a replacement delete first, even one that the engine decides on.
   */
  public boolean deletesFirst() {
    return !deletingFirst.isEmpty();
  }
}
