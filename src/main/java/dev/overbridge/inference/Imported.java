package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object whose import id is made of its inputs. */
final class Imported implements Clue {
  static final String EVIDENCE = "its Import section";
  private static final Set<String> QUALIFIERS = Set.of("kind", "type");

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    if (!id.isNatural()) {
      return null;
    }
    List<InputOutline> keys = keys(subject, id);
    boolean onePerParent =
        id.complete()
            && id.inputs().size() == 1
            && keys.stream().allMatch(key -> isParent(key, subject));
    boolean hasOtherEnd =
        subject.has(i -> i.role() == InputRole.REFERENCE && i.required() && !keys.contains(i));
    boolean overwrites =
        StoredValue.isOne(subject) || Setting.isOne(subject) || (onePerParent && !hasOtherEnd);
    boolean confident = id.inputs().stream().noneMatch(Imported::isOftenFresh);
    return Clues.identity(keys, overwrites ? Outcome.LOSS : Outcome.DUPLICATE, confident, EVIDENCE);
  }

  /** Returns the inputs in the id, with those that it may stand for without saying so. */
  static List<InputOutline> keys(ResourceOutline subject, ImportId id) {
    return subject.where(input -> id.inputs().contains(input) || isImplied(input, subject, id));
  }

  /** An id or a name that is filled in when it is left out is most often a fresh one. */
  private static boolean isOftenFresh(InputOutline input) {
    return input.filledIn()
        && (input.role() == InputRole.REFERENCE || input.role() == InputRole.OWN_ID)
        && (input.term().isId() || input.term().isName());
  }

  private static boolean isParent(InputOutline input, ResourceOutline subject) {
    return input.role() == InputRole.SCOPE
        || (input.role() == InputRole.REFERENCE
            && (input.term().isId()
                || subject.noun().words().contains(input.term().stem().last())));
  }

  /** An instanceType beside an instanceId says what that points to, and cannot change alone. */
  private static boolean qualifies(InputOutline input, InputOutline key) {
    List<String> words = input.term().words();
    return QUALIFIERS.contains(input.term().last())
        && key.role() == InputRole.REFERENCE
        && key.term().isId()
        && words.subList(0, words.size() - 1).equals(key.term().stem().words());
  }

  /** Two secrets do not share a name by having different values of secretType. */
  private static boolean isOwnType(InputOutline input, ResourceOutline subject) {
    List<String> words = input.term().words();
    return words.size() == 2
        && words.get(1).equals("type")
        && subject.noun().words().contains(words.get(0));
  }

  private static boolean isImplied(InputOutline input, ResourceOutline subject, ImportId id) {
    if (!input.fixed()) {
      return !id.complete() && input.role() == InputRole.OWN_NAME && input.filledIn();
    }
    if (input.term().last().equals("region")
        || id.inputs().stream().anyMatch(key -> qualifies(input, key))) {
      return true;
    }
    return switch (input.role()) {
      case SCOPE, OWN_NAME -> true;
      case OWN_ID -> !id.complete() || input.required();
      // Documentation tends to show one of several alternative parents.
      case REFERENCE -> !id.complete() || !input.required();
      case OTHER -> !id.complete() && !(id.hasOwnName() && isOwnType(input, subject));
      case CONTENT ->
          !id.complete() && (input.form() == InputOutline.Form.STRUCTURE || input.term().isName());
    };
  }
}
