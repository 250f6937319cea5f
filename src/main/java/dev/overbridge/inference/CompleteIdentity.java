package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.identity.IdParts;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an identity is sure enough to advise. One that lacks an input takes two objects
 * for one and leaves the old one behind for good, so every doubt counts against it.
 */
final class CompleteIdentity {
  private static final Set<String> REMARKS = Set.of("comment", "description", "timeout");
  private static final Set<String> RANKS = Set.of("level", "permission");

  /** What an id may have beside inputs: separators, and fixed words as in transit/keys/NAME. */
  private static final Pattern FIXED_WORDS = Pattern.compile("[a-z\\W_]*");

  private CompleteIdentity() {}

  static boolean isTie(ResourceOutline subject) {
    return Access.isOne(subject) || Link.tiesTwo(subject.noun());
  }

  /** Completes keys that the provider declares, or that its Import section bears out. */
  static @Nullable List<PropertyPath> of(
      ResourceOutline subject, Identity identity, boolean declared) {
    ImportId id = ImportId.of(subject);
    List<InputOutline> keys =
        subject.where(
            i ->
                identity.keys().contains(PropertyPath.of(i.name())) || i.role() == InputRole.SCOPE);
    boolean documented = id.isNatural() && keys.containsAll(id.inputs()) && !mayHideAValue(subject);
    if (!identity.confident()
        || !identity.sets().isEmpty()
        || !(declared || documented)
        || keys.stream().anyMatch(InputOutline::mayDifferWhileUnset)) {
      return null;
    }
    boolean whole = declared || id.complete();
    for (InputOutline other : subject.where(input -> !keys.contains(input))) {
      boolean harmless =
          isBesideThePoint(other)
              || (whole
                  && (other.replaces()
                      ? isMereContent(other, subject)
                      : !mayAddUp(other, subject)));
      if (!harmless) {
        return null;
      }
    }
    return Clues.paths(keys);
  }

  /** Takes the inputs that an id is made of, if none of the others could name the object too. */
  static @Nullable List<PropertyPath> ofId(ResourceOutline subject, String id, JsonNode inputs) {
    ObjectNode candidates = Values.object();
    for (InputOutline input : subject.where(i -> i.role() != InputRole.CONTENT)) {
      Values.put(candidates, input.name(), inputs.path(input.name()));
    }
    IdParts parts = IdParts.of(id, candidates);
    boolean hasOwnName =
        subject.has(i -> i.role() == InputRole.OWN_NAME && parts.inputs().contains(i.name()));
    boolean explained =
        parts.isWhole() || (hasOwnName && FIXED_WORDS.matcher(parts.rest()).matches());
    if (!explained || mayHideAValue(subject)) {
      return null;
    }
    List<InputOutline> keys =
        subject.where(i -> parts.inputs().contains(i.name()) || i.role() == InputRole.SCOPE);
    boolean named = hasOwnName && !isTie(subject);
    for (InputOutline other : subject.where(input -> !keys.contains(input))) {
      boolean isOptionalTrait = other.role() == InputRole.OTHER && !other.required();
      boolean harmless =
          isBesideThePoint(other)
              || isMereContent(other, subject)
              || (named && (other.role() == InputRole.CONTENT || isOptionalTrait));
      if (!harmless) {
        return null;
      }
    }
    return Clues.paths(keys);
  }

  /**
   * The id of a link has both ends, although a delete may go by one and take the other for a value.
   */
  private static boolean mayHideAValue(ResourceOutline subject) {
    return Link.tiesTwo(subject.noun());
  }

  private static boolean isBesideThePoint(InputOutline input) {
    return REMARKS.contains(input.term().last())
        || (input.form() == InputOutline.Form.FLAG && !input.replaces());
  }

  /** A second create may add its list to the first one's, whose entries would then stay. */
  private static boolean mayAddUp(InputOutline input, ResourceOutline subject) {
    return !StoredValue.isNamedValue(subject)
        && (input.form() == InputOutline.Form.LIST || input.form() == InputOutline.Form.STRUCTURE);
  }

  /** A holder can have several grants, which differ only in what they allow. */
  private static boolean isMereContent(InputOutline input, ResourceOutline subject) {
    if (input.role() != InputRole.CONTENT) {
      return false;
    }
    if (StoredValue.isNamedValue(subject)) {
      return true;
    }
    boolean scalar = input.form() == InputOutline.Form.SCALAR;
    if (scalar && RANKS.contains(input.term().last())) {
      return Access.isMembership(subject);
    }
    return !Access.isOne(subject) && (scalar || input.form() == InputOutline.Form.FLAG);
  }
}
