package dev.overbridge.behaviour.inference;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Any other object with a name. Many servers want names unique, and few documents say so. */
final class Named implements Clue {
  private static final Pattern UNIQUE =
      Pattern.compile("(?i)\\b(?:must be|has to be|needs to be|a|the) (?:globally )?unique\\b");

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    List<InputOutline> names = subject.where(Named::isChosenName);
    if (names.isEmpty()) {
      return null;
    }
    List<InputOutline> unique =
        names.stream().filter(i -> UNIQUE.matcher(i.description()).find()).toList();
    List<InputOutline> keys = subject.where(i -> names.contains(i) || isContainer(i, subject, id));
    return Inference.identity(
        keys,
        Outcome.DUPLICATE,
        !unique.isEmpty(),
        unique.isEmpty()
            ? "the names of its inputs alone"
            : "the description of " + unique.get(0).name() + ", which calls it unique");
  }

  private static boolean isChosenName(InputOutline input) {
    return input.role() == InputRole.OWN_NAME
        ? input.fixed() || input.filledIn()
        : input.role() == InputRole.OWN_ID && input.required();
  }

  /** Returns whether an input may say where a name has to be unique. */
  static boolean isContainer(InputOutline input, ResourceOutline subject, ImportId id) {
    return id.inputs().contains(input)
        || (input.role() == InputRole.SCOPE && input.fixed())
        || (input.role() == InputRole.REFERENCE && (input.required() || isParent(input, subject)));
  }

  private static boolean isParent(InputOutline input, ResourceOutline subject) {
    return input.fixed()
        && (input.term().words().contains("parent")
            || subject.noun().words().contains(input.term().stem().last()));
  }
}
