package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A setting of which its parent has one. Deleting it puts the default back. */
final class Setting implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    return resource.noun.endsIn(Words.SETTINGS);
  }

  /**
   * Returns whether it only sets values on one parent. A configuration, or a setting that refers to
   * a second object, may set up something that holds data.
   */
  static boolean onlySetsValues(ResourceOutline resource) {
    return resource.noun.endsIn(Words.PLAIN_SETTINGS)
        && resource.where(i -> i.term.isId() && i.role != InputRole.SCOPE).size() <= 1;
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    boolean facet = resource.noun.endsIn(Words.FACETS);
    if (id.serverMade() || !(facet || matches(resource)) || resource.hasOwnName()) {
      return null;
    }
    // If a required input names the parent, an optional one with no clear role is only a value.
    boolean hasParent =
        resource.has(i -> i.required() && (i.term.isId() || isInResourceName(i, resource)));
    List<Input> keys =
        resource.where(
            i ->
                i.mayIdentify()
                    && i.fixed()
                    && (!hasParent || i.required() || i.role != InputRole.OTHER));
    // With several parents it is more likely an object in its own right.
    long parents = keys.stream().filter(i -> i.role != InputRole.SCOPE).count();
    return IdentityRule.keyedBy(
        keys,
        facet ? Outcome.DUPLICATE : Outcome.LOSS,
        parents == 1 || (parents == 0 && keys.stream().anyMatch(Input::required)),
        "its kind, a setting of which its parent has one");
  }

  private static boolean isInResourceName(Input input, ResourceOutline resource) {
    return input.mayIdentify() && resource.noun.has(input.term.stem().last());
  }
}
