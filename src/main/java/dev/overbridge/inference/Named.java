package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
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
    if (!unique.isEmpty()) {
      String evidence = "the description of " + unique.get(0).name() + ", which calls it unique";
      return Clues.identity(keys, Outcome.DUPLICATE, true, evidence);
    }
    for (InputOutline name : names) {
      if (!id.serverMade()
          && name.term().last().endsWith("name")
          && name.required()
          && name.replaces()
          && subject.has(Named::isEditable)) {
        String evidence = "its " + name.name() + ", which cannot be edited as other inputs can";
        return Clues.identity(keys, Outcome.DUPLICATE, true, evidence);
      }
    }
    return Clues.identity(keys, Outcome.DUPLICATE, false, "the names of its inputs alone");
  }

  /**
   * A server that edits an object and cannot rename it mostly looks it up by that name. Tags are
   * edited apart from the object, and a flag often only steers the provider.
   */
  private static boolean isEditable(InputOutline input) {
    return !input.replaces()
        && input.form() != InputOutline.Form.FLAG
        && input.role() != InputRole.SCOPE
        && !input.term().hasAny(Access.ABOUT_IT);
  }

  private static boolean isChosenName(InputOutline input) {
    return input.role() == InputRole.OWN_NAME
        ? input.fixed() || input.filledIn()
        : input.role() == InputRole.OWN_ID && input.required();
  }

  /** Returns whether an input may say where a name has to be unique. */
  static boolean isContainer(InputOutline input, ResourceOutline subject, ImportId id) {
    return (id.inputs().contains(input) && input.role() != InputRole.CONTENT)
        || (input.role() == InputRole.SCOPE && input.fixed())
        || (input.role() == InputRole.REFERENCE && (input.required() || isParent(input, subject)));
  }

  private static boolean isParent(InputOutline input, ResourceOutline subject) {
    return input.fixed()
        && (input.term().words().contains("parent")
            || subject.noun().words().contains(input.term().stem().last()));
  }
}
