package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Input.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object whose import id is made of its inputs. */
final class ImportedByInputs implements IdentityRule {
  static final String EVIDENCE = "its Import section";

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!id.isMadeOfInputs()) {
      return null;
    }
    List<Input> keys = keys(resource, id);
    boolean onePerParent =
        id.complete()
            && id.inputs().size() == 1
            && keys.stream().allMatch(key -> isParent(key, resource));
    boolean hasOtherEnd = resource.has(i -> i.isRequiredReference() && !keys.contains(i));
    boolean overwrites =
        resource.noun.endsIn(Words.OVERWRITTEN_VALUES)
            || Setting.matches(resource)
            || (onePerParent && !hasOtherEnd);
    boolean confident = id.inputs().stream().noneMatch(ImportedByInputs::isOftenGenerated);
    return IdentityRule.keyedBy(
        keys, overwrites ? Outcome.LOSS : Outcome.DUPLICATE, confident, EVIDENCE);
  }

  /** Returns the inputs in the id, with those that its documentation may have left out. */
  static List<Input> keys(ResourceOutline resource, ImportId id) {
    return resource.where(input -> id.inputs().contains(input) || isImplied(input, resource, id));
  }

  /** Where the server fills in an id or a name, it mostly makes up a new one for each object. */
  private static boolean isOftenGenerated(Input input) {
    return input.filledIn()
        && (input.role == InputRole.REFERENCE || input.role == InputRole.OWN_ID)
        && (input.term.isId() || input.term.isName());
  }

  private static boolean isParent(Input input, ResourceOutline resource) {
    return input.role == InputRole.SCOPE
        || (input.role == InputRole.REFERENCE
            && (input.term.isId() || resource.noun.has(input.term.stem().last())));
  }

  /** Two secrets cannot share a name just because their secretType differs. */
  private static boolean isOwnType(Input input, ResourceOutline resource) {
    return input.term.words().size() == 2
        && input.term.endsIn("type")
        && resource.noun.has(input.term.first());
  }

  private static boolean isImplied(Input input, ResourceOutline resource, ImportId id) {
    if (!input.fixed()) {
      return !id.complete() && input.role == InputRole.OWN_NAME && input.filledIn();
    }
    return switch (input.role) {
      case SCOPE, OWN_NAME -> true;
      case OWN_ID -> !id.complete() || input.required();
      // Documentation tends to show one of several alternative parents.
      case REFERENCE -> !id.complete() || !input.required();
      case OTHER -> !id.complete() && !(id.hasOwnName() && isOwnType(input, resource));
      case CONTENT -> !id.complete() && (input.form == Form.STRUCTURE || input.term.isName());
    };
  }
}
