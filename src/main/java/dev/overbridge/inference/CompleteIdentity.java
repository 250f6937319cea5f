package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.identity.IdParts;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Input.Form;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an identity is sure enough to advise. One that lacks an input takes two objects
 * for one and leaves the old one behind for good, so every doubt counts against it.
 */
final class CompleteIdentity {
  /** What an id may have beside inputs: separators, and fixed words as in transit/keys/NAME. */
  private static final Pattern FIXED_WORDS = Pattern.compile("[a-z\\W_]*");

  private CompleteIdentity() {}

  static boolean isTie(ResourceOutline resource) {
    return GrantOrMembership.matches(resource) || Link.tiesTwo(resource.noun);
  }

  /** Completes keys that the provider declares, or that its Import section bears out. */
  static @Nullable List<PropertyPath> of(
      ResourceOutline resource, Identity identity, boolean declared) {
    ImportId id = resource.importId();
    List<Input> keys =
        resource.where(i -> identity.keys().contains(i.path) || i.role == InputRole.SCOPE);
    boolean documented =
        id.isMadeOfInputs() && keys.containsAll(id.inputs()) && !idMayIncludeAValue(resource);
    if (!identity.confident()
        || !identity.sets().isEmpty()
        || !(declared || documented)
        || keys.stream().anyMatch(CompleteIdentity::mayDifferWhileUnset)) {
      return null;
    }
    boolean whole = declared || id.complete();
    for (Input other : resource.where(input -> !keys.contains(input))) {
      boolean harmless =
          neverIdentifies(other)
              || (whole
                  && (other.replaces()
                      ? isOnlyContent(other, resource)
                      : !mayAccumulate(other, resource)));
      if (!harmless) {
        return null;
      }
    }
    return Input.paths(keys);
  }

  /** Takes the inputs that an id is made of, if none of the others could name the object too. */
  static @Nullable List<PropertyPath> ofId(ResourceOutline resource, String id, JsonNode inputs) {
    ObjectNode candidates = Values.object();
    for (Input input : resource.where(i -> i.role != InputRole.CONTENT)) {
      Values.put(candidates, input.name, inputs.path(input.name));
    }
    IdParts parts = IdParts.of(id, candidates);
    boolean hasOwnName =
        resource.has(i -> i.role == InputRole.OWN_NAME && parts.inputs().contains(i.name));
    boolean explained =
        parts.isWhole() || (hasOwnName && FIXED_WORDS.matcher(parts.rest()).matches());
    if (!explained || idMayIncludeAValue(resource)) {
      return null;
    }
    List<Input> keys =
        resource.where(i -> parts.inputs().contains(i.name) || i.role == InputRole.SCOPE);
    boolean named = hasOwnName && !isTie(resource);
    for (Input other : resource.where(input -> !keys.contains(input))) {
      boolean isOptionalTrait = other.role == InputRole.OTHER && !other.required();
      boolean harmless =
          neverIdentifies(other)
              || isOnlyContent(other, resource)
              || (named && (other.role == InputRole.CONTENT || isOptionalTrait));
      if (!harmless) {
        return null;
      }
    }
    return Input.paths(keys);
  }

  /** The id of a link has both ends, but its delete may go by one end alone. */
  private static boolean idMayIncludeAValue(ResourceOutline resource) {
    return Link.tiesTwo(resource.noun);
  }

  /** If both resources leave out what the server fills in, equal inputs can mean two objects. */
  private static boolean mayDifferWhileUnset(Input input) {
    return input.filledIn() && input.role != InputRole.SCOPE;
  }

  private static boolean neverIdentifies(Input input) {
    return input.term.endsIn(Words.NEVER_IDENTIFYING)
        || (input.form == Form.FLAG && !input.replaces());
  }

  /** A second create may add its list to the first one's, whose entries would then stay. */
  private static boolean mayAccumulate(Input input, ResourceOutline resource) {
    return !StoredValue.matches(resource)
        && (input.form == Form.LIST || input.form == Form.STRUCTURE);
  }

  /** What a grant allows is more than content, as a holder can have several that differ in it. */
  private static boolean isOnlyContent(Input input, ResourceOutline resource) {
    if (input.role != InputRole.CONTENT) {
      return false;
    }
    if (StoredValue.matches(resource)) {
      return true;
    }
    boolean scalar = input.form == Form.SCALAR;
    if (scalar && input.term.endsIn(Words.RANKS)) {
      return resource.noun.endsIn(Words.MEMBERSHIPS);
    }
    return !GrantOrMembership.matches(resource) && (scalar || input.form == Form.FLAG);
  }
}
