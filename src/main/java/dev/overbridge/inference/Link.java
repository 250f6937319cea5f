package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Input.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attachment of one object to another. There is one for each pair. */
final class Link implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    return resource.noun.endsIn(Words.LINKS);
  }

  /** Returns whether a name says that one thing is tied to another, in whichever word. */
  static boolean tiesTwo(Term noun) {
    return noun.endsIn(Words.TIES) || noun.has("attached") || noun.has("attach");
  }

  /** Returns a name without the words that tie: "volume" for a VolumeAttachment. */
  static Term whatIsTied(Term noun) {
    return noun.without(Words.TIES);
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    List<Input> ends = resource.where(Input::isRequiredReference);
    if (!matches(resource) || ends.isEmpty()) {
      return null;
    }
    // The other end can be a list of ids. Those in both the old and the new list are attached
    // twice.
    List<Input> lists =
        resource.where(
            i ->
                i.form == Form.LIST
                    && i.required()
                    && i.term.isId()
                    && (ends.size() == 1 || i.replaces()));
    return new Identity(
        Input.paths(resource.where(Input::mayIdentify)),
        Input.paths(lists),
        Outcome.DUPLICATE,
        ends.size() + lists.size() > 1,
        "its kind, an attachment");
  }
}
