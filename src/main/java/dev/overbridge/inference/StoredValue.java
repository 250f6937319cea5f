package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import org.jspecify.annotations.Nullable;

/** A value that is stored under a name, such as a secret. */
final class StoredValue implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    return resource.noun.endsIn(Words.NAMED_VALUES);
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    boolean keyAndValue =
        resource.has(i -> i.required() && i.name.equals("key"))
            && resource.has(i -> i.name.equals("value"));
    if (id.serverMade() || !(keyAndValue || matches(resource)) || !resource.hasOwnName()) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(Input::mayIdentify),
        resource.noun.endsIn(Words.OVERWRITTEN_VALUES) ? Outcome.LOSS : Outcome.DUPLICATE,
        true,
        "its kind, a value stored under a name");
  }
}
