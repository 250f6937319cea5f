package dev.overbridge.behaviour.inference;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A setting of which its parent has one. Deleting it puts the default back. */
final class Setting implements Clue {
  private static final Set<String> KINDS =
      Set.of("config", "configuration", "preference", "quota", "setting");

  static boolean isOne(ResourceOutline subject) {
    return KINDS.contains(subject.noun().last());
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    if (id.serverMade() || !isOne(subject) || subject.has(i -> i.role() == InputRole.OWN_NAME)) {
      return null;
    }
    // Beside the parent that it is named after, what is optional and no reference is content.
    boolean hasNamesake = subject.has(i -> i.required() && isNamesake(i, subject));
    List<InputOutline> keys =
        subject.where(
            i ->
                i.mayIdentify()
                    && i.fixed()
                    && (!hasNamesake || i.required() || i.role() != InputRole.OTHER));
    // With many references it is more likely an object in its own right.
    long parents = keys.stream().filter(i -> i.role() != InputRole.SCOPE).count();
    return Inference.identity(
        keys,
        Outcome.LOSS,
        parents == 1 || (parents == 0 && hasNamesake),
        "its kind, a setting of which its parent has one");
  }

  private static boolean isNamesake(InputOutline input, ResourceOutline subject) {
    return input.mayIdentify() && subject.noun().words().contains(input.term().stem().last());
  }
}
