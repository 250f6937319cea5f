package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An uploaded public key. Servers look a key up by its fingerprint, so they take it only once. */
final class PublicKey implements Clue {
  private static final Set<String> PUBLIC = Set.of("deploy", "gpg", "pgp", "public", "ssh");

  static boolean isOne(ResourceOutline subject) {
    return subject.noun().last().endsWith("key") && !material(subject).isEmpty();
  }

  private static List<InputOutline> material(ResourceOutline subject) {
    Term noun = subject.noun();
    return subject.where(
        i ->
            i.required()
                && i.form() == InputOutline.Form.SCALAR
                && i.term().last().equals("key")
                && (PUBLIC.stream().anyMatch(noun.joined()::contains) || i.term().hasAny(PUBLIC)));
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    if (!isOne(subject)) {
      return null;
    }
    List<InputOutline> material = material(subject);
    return Clues.identity(
        subject.where(
            i -> material.contains(i) || (i.mayIdentify() && i.role() != InputRole.OWN_NAME)),
        Outcome.DUPLICATE,
        true,
        "its kind, a public key, which a server takes only once");
  }
}
