package dev.overbridge.behaviour.inference;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An uploaded public key. Servers look a key up by its fingerprint, so they take it only once. */
final class PublicKey implements Clue {
  private static final Set<String> PUBLIC = Set.of("deploy", "gpg", "pgp", "public", "ssh");

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    Term noun = subject.noun();
    List<InputOutline> material =
        subject.where(
            i ->
                i.required()
                    && i.form() == InputOutline.Form.SCALAR
                    && i.term().last().equals("key")
                    && (noun.hasAny(PUBLIC) || i.term().hasAny(PUBLIC)));
    if (!noun.last().endsWith("key") || material.isEmpty()) {
      return null;
    }
    return Inference.identity(
        subject.where(
            i -> material.contains(i) || (i.mayIdentify() && i.role() != InputRole.OWN_NAME)),
        Outcome.DUPLICATE,
        true,
        "its kind, a public key, which a server takes only once");
  }
}
