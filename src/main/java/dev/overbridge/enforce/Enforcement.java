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
 * The answer to one Diff, once a row has been applied. A row can turn an update into a replacement,
 * or have it delete first. It never adds a change that the provider did not report, and never
 * cancels a replacement. Mirrors server.go.
 *
 * @param answer what the engine is told
 * @param replacing the paths of {@code forceNew} and {@code replaceOnChanges} that replace
 * @param deletingFirst what the row says under {@code deleteBeforeReplace} that applies
 */
public record Enforcement(
    DiffAnswer answer, List<Directive> replacing, List<Directive> deletingFirst) {

  /** Returns the request to send the provider instead of the engine's, for Diff and Update. */
  public static DiffRequest amend(Row row, DiffRequest request) {
    DiffRequest asked = ValueKeeper.amend(row, RowKey.IGNORE_WHEN_UNSET, hideIgnored(row, request));
    return new DiffRequest(
        request.oldInputs(), request.state(), asked.newInputs(), asked.ignoreChanges());
  }

  /**
   * Hides the differences that {@code compare}, {@code ignoreDrift}, {@code createOnly} and {@code
   * default} say do not count.
   */
  private static DiffRequest hideIgnored(Row row, DiffRequest request) {
    Respeller respeller = Respeller.of(row);
    JsonNode state = request.state();
    DiffRequest respelled =
        new DiffRequest(
            respeller.respell(respeller.respell(request.oldInputs(), request.newInputs()), state),
            state,
            respeller.respell(request.newInputs(), state),
            request.ignoreChanges());
    DiffRequest undrifted = ValueKeeper.amend(row, RowKey.IGNORE_DRIFT, respelled);
    return InputDefaults.keepExisting(row, ValueKeeper.amend(row, RowKey.CREATE_ONLY, undrifted));
  }

  /**
   * Hides those differences in the old inputs as well as the new, so that comparing the two does
   * not take one for an edit of the program.
   */
  private static DiffRequest hideIgnoredInBoth(Row row, DiffRequest request) {
    DiffRequest unedited =
        new DiffRequest(request.oldInputs(), request.state(), request.oldInputs(), List.of());
    return new DiffRequest(
        hideIgnored(row, unedited).newInputs(),
        request.state(),
        hideIgnored(row, request).newInputs(),
        request.ignoreChanges());
  }

  /**
   * Returns the inputs for an answer to Read. A refresh overwrites the recorded inputs with the
   * server's values. At an {@code ignoreDrift} path the program's value is put back, or the next
   * Diff would take the drift for an edit.
   *
   * @param recorded the request's inputs, which are null or missing for an import
   * @param read the inputs in the provider's answer, null or missing if it has none
   */
  public static JsonNode afterRead(Row row, JsonNode recorded, JsonNode read) {
    if (Values.isNull(recorded) || Values.isNull(read)) {
      return InputDefaults.afterRead(row, recorded, read);
    }
    JsonNode own = Respeller.of(row).respell(recorded, read);
    JsonNode inputs = read;
    for (Directive directive : row.of(RowKey.IGNORE_DRIFT)) {
      inputs = new Graft(directive.path().withoutTrailingElements()).of(inputs, own, 0);
    }
    return InputDefaults.afterRead(row, recorded, inputs);
  }

  /**
   * Applies a row to the provider's answer.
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
      FollowUps followUps = new FollowUps(provider, amend(row, request), answer.changed());
      enforced =
          new Replacements(hideIgnoredInBoth(row, request), answer, checked, followUps)
              .enforce(row);
      if (row.deletesFirstOnClash() && clashes(row, request, answer, provider)) {
        return new Enforcement(
            enforced.answer.deletingFirst(),
            enforced.replacing,
            row.of(RowKey.DELETE_BEFORE_REPLACE, Condition.CLASH));
      }
    }
    // Set even if nothing replaces so far, as the engine may still replace for the option
    // replaceOnChanges.
    return row.deletesFirst()
        ? new Enforcement(
            enforced.answer.deletingFirst(),
            enforced.replacing,
            row.of(RowKey.DELETE_BEFORE_REPLACE))
        : enforced;
  }

  /**
   * Returns whether the new object may have the old one's identity, or need something that only one
   * object can hold. Mirrors clash.go.
   */
  private static boolean clashes(
      Row row, DiffRequest request, DiffAnswer answer, ProviderDiff provider) {
    JsonNode news = request.newInputs();
    ObjectNode olds = Values.copyOfFields(request.oldInputs());
    Set<String> createOnly = new HashSet<>();
    row.of(RowKey.CREATE_ONLY).forEach(directive -> createOnly.add(directive.path().topLevel()));
    for (String input : Values.keys(olds, news)) {
      // The old input is not always what the object has. An edit of a createOnly input was never
      // applied, so take the state's value. And if the provider reports no change to an input, it
      // takes the new value for the same as the old.
      JsonNode stored = Values.NULL;
      if (createOnly.contains(input)) {
        stored = request.state().path(input);
      } else if (!answer.changed().isEmpty() && !answer.changed().contains(input)) {
        stored = news.path(input);
      }
      if (!Values.isNull(stored)) {
        olds.set(input, stored);
      }
    }
    // Finding the auto-named inputs costs a call to the provider, so try without them first.
    return mayCollide(row, olds, news, Set.of())
        && mayCollide(row, olds, news, provider.autoNamed());
  }

  /**
   * Returns whether old and new may share an identity or an {@code exclusive} entry. They cannot if
   * it includes one of {@code autoNamed}, for which a replacement gets a new random name.
   */
  private static boolean mayCollide(Row row, JsonNode olds, JsonNode news, Set<String> autoNamed) {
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
