package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value that is stored under a name, such as a secret. */
final class StoredValue implements Clue {
  /** These are written with a put. Variables have a create call of their own, which refuses. */
  private static final Set<String> OVERWRITTEN =
      Set.of("file", "item", "object", "parameter", "property", "secret", "tag");

  static boolean isOne(ResourceOutline subject) {
    return OVERWRITTEN.contains(subject.noun().last());
  }

  static boolean isNamedValue(ResourceOutline subject) {
    return isOne(subject) || subject.noun().last().equals("variable");
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    boolean pair =
        subject.has(i -> i.required() && i.name().equals("key"))
            && subject.has(i -> i.name().equals("value"));
    if (id.serverMade()
        || !(pair || isNamedValue(subject))
        || !subject.has(i -> i.role() == InputRole.OWN_NAME)) {
      return null;
    }
    return Clues.identity(
        subject.where(InputOutline::mayIdentify),
        isOne(subject) ? Outcome.LOSS : Outcome.DUPLICATE,
        true,
        "its kind, a value stored under a name");
  }
}
