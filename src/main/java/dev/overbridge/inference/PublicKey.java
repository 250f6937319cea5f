package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Input.Form;
import org.jspecify.annotations.Nullable;

/** An uploaded public key. Servers look a key up by its fingerprint, so they take it only once. */
final class PublicKey implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    String noun = resource.noun.joined();
    return resource.noun.last().endsWith("key")
        && Words.PUBLIC_KEYS.entries().stream().anyMatch(noun::contains)
        && resource.has(PublicKey::isTheKey);
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!matches(resource)) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(i -> isTheKey(i) || (i.mayIdentify() && i.role != InputRole.OWN_NAME)),
        Outcome.DUPLICATE,
        true,
        "its kind, a public key, which a server takes only once");
  }

  private static boolean isTheKey(Input input) {
    return input.required() && input.form == Form.SCALAR && input.term.endsIn("key");
  }
}
