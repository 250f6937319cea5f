package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import org.jspecify.annotations.Nullable;

/** An object of which an account has one, such as an AccountAlias. */
final class Singleton implements IdentityRule {
  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!Words.ACCOUNT_TRAITS.anyPhrase(trait -> isOfAccount(resource.noun, trait))
        || resource.has(Input::isRequiredReference)) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(i -> i.role == InputRole.SCOPE && i.fixed()),
        Setting.matches(resource) ? Outcome.LOSS : Outcome.DUPLICATE,
        true,
        "its kind, of which an account has one");
  }

  private static boolean isOfAccount(Term noun, Term trait) {
    int owner = noun.words().size() - trait.words().size() - 1;
    return owner >= 0 && Words.ACCOUNTS.contains(noun.words().get(owner)) && noun.endsWith(trait);
  }
}
