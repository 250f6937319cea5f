package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import org.jspecify.annotations.Nullable;

/** A user's account. Whatever its id, no two accounts have one login. */
final class UserAccount implements IdentityRule {
  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!resource.noun.endsIn("user") || !resource.has(UserAccount::isLogin)) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(i -> isLogin(i) || NamedObject.isContainer(i, resource)),
        Outcome.DUPLICATE,
        true,
        "its kind, a user, whose login is unique");
  }

  private static boolean isLogin(Input input) {
    return input.role == InputRole.OWN_NAME && input.required() && !input.name.equals("name");
  }
}
