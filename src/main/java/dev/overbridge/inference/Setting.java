package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A setting of which its parent has one. Deleting it puts the default back. */
final class Setting implements Clue {
  private static final Set<String> VALUES = Set.of("preference", "quota", "setting");
  private static final Set<String> CONFIGURATIONS = Set.of("config", "configuration");

  /** One of these that has no name belongs to its parent, as a machine's firewall does. */
  private static final Set<String> FACETS =
      Set.of("dhcp", "encryption", "firewall", "logging", "policy", "versioning");

  static boolean isOne(ResourceOutline subject) {
    String kind = subject.noun().last();
    return VALUES.contains(kind) || CONFIGURATIONS.contains(kind);
  }

  /**
   * A configuration, or what refers to more than its parent, may set up something that has data.
   */
  static boolean isMereValues(ResourceOutline subject) {
    return VALUES.contains(subject.noun().last())
        && subject.where(i -> i.term().isId() && i.role() != InputRole.SCOPE).size() <= 1;
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    boolean facet = FACETS.contains(subject.noun().last());
    if (id.serverMade()
        || !(facet || isOne(subject))
        || subject.has(i -> i.role() == InputRole.OWN_NAME)) {
      return null;
    }
    // Beside a parent that is plain to see, what is optional and no reference is content.
    boolean hasParent =
        subject.has(i -> i.required() && (i.term().isId() || isNamesake(i, subject)));
    List<InputOutline> keys =
        subject.where(
            i ->
                i.mayIdentify()
                    && i.fixed()
                    && (!hasParent || i.required() || i.role() != InputRole.OTHER));
    // With many references it is more likely an object in its own right.
    long parents = keys.stream().filter(i -> i.role() != InputRole.SCOPE).count();
    return Clues.identity(
        keys,
        facet ? Outcome.DUPLICATE : Outcome.LOSS,
        parents == 1 || (parents == 0 && keys.stream().anyMatch(InputOutline::required)),
        "its kind, a setting of which its parent has one");
  }

  private static boolean isNamesake(InputOutline input, ResourceOutline subject) {
    return input.mayIdentify() && subject.noun().words().contains(input.term().stem().last());
  }
}
