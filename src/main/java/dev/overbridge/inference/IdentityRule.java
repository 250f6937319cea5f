package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises one kind of resource, and says which inputs name an object of that kind. */
interface IdentityRule {
  /** Returns the identity, or null if the resource is not of this kind. */
  @Nullable Identity identity(ResourceOutline resource, ImportId id);

  /** Returns an identity with no sets. It is only a weak guess if the server may make up a key. */
  static Identity keyedBy(List<Input> keys, Outcome outcome, boolean confident, String evidence) {
    boolean chosen = keys.stream().noneMatch(Input::isGeneratedName);
    return new Identity(Input.paths(keys), List.of(), outcome, confident && chosen, evidence);
  }
}
