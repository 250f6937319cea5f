package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's account. Whatever its id, no two accounts have one login. */
final class Login implements Clue {
  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    List<InputOutline> logins =
        subject.where(
            i -> i.role() == InputRole.OWN_NAME && i.required() && !i.name().equals("name"));
    if (!subject.noun().last().equals("user") || logins.isEmpty()) {
      return null;
    }
    return Clues.identity(
        subject.where(i -> logins.contains(i) || Named.isContainer(i, subject, id)),
        Outcome.DUPLICATE,
        true,
        "its kind, a user, whose login is unique");
  }
}
