package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Input.Form;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Any other object with a name. Many servers want names unique, and few documents say so. */
final class NamedObject implements IdentityRule {
  private static final Pattern UNIQUE =
      Pattern.compile("(?i)\\b(?:must be|has to be|needs to be|a|the) (?:globally )?unique\\b");

  /** Returns whether an input may say where a name has to be unique. */
  static boolean isContainer(Input input, ResourceOutline resource) {
    return (resource.importId().inputs().contains(input) && input.role != InputRole.CONTENT)
        || (input.role == InputRole.SCOPE && input.fixed())
        || (input.role == InputRole.REFERENCE && (input.required() || isParent(input, resource)));
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    List<Input> names = resource.where(NamedObject::isChosenName);
    if (names.isEmpty()) {
      return null;
    }
    List<Input> keys = resource.where(i -> names.contains(i) || isContainer(i, resource));
    for (Input name : names) {
      if (UNIQUE.matcher(name.description()).find()) {
        String evidence = "the description of " + name.name + ", which calls it unique";
        return IdentityRule.keyedBy(keys, Outcome.DUPLICATE, true, evidence);
      }
    }
    // A server that can edit an object, and cannot rename it, mostly looks it up by that name.
    if (!id.serverMade() && resource.has(NamedObject::isEditable)) {
      for (Input name : names) {
        if (name.term.last().endsWith("name") && name.required() && name.replaces()) {
          String evidence = "its " + name.name + ", which cannot be edited as other inputs can";
          return IdentityRule.keyedBy(keys, Outcome.DUPLICATE, true, evidence);
        }
      }
    }
    return IdentityRule.keyedBy(keys, Outcome.DUPLICATE, false, "the names of its inputs alone");
  }

  /** A flag does not count, as it often only steers the provider and never reaches the server. */
  private static boolean isEditable(Input input) {
    return !input.replaces() && input.form != Form.FLAG && input.role != InputRole.SCOPE;
  }

  private static boolean isChosenName(Input input) {
    return input.role == InputRole.OWN_NAME
        ? input.fixed() || input.filledIn()
        : input.role == InputRole.OWN_ID && input.required();
  }

  private static boolean isParent(Input input, ResourceOutline resource) {
    return input.fixed()
        && (input.term.has("parent") || resource.noun.has(input.term.stem().last()));
  }
}
