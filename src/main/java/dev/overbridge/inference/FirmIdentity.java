package dev.overbridge.inference;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an identity is sure enough to skip deletes by. Two objects that it takes for one
 * would leave the old one behind for good, so every doubt counts against it.
 */
public final class FirmIdentity {
  private static final Set<String> REMARKS = Set.of("comment", "description", "timeout");
  private static final Set<String> RANKS = Set.of("level", "permission");

  private FirmIdentity() {}

  /** Returns whether a resource is an attachment, a grant or a membership, going by its name. */
  public static boolean isTie(PulumiSchema schema, Resource resource) {
    ResourceOutline subject = ResourceOutline.of(schema, resource, Set.of());
    return Access.isOne(subject) || Link.tiesTwo(subject.noun());
  }

  /** Returns the inputs that the Import section says the id is made of. */
  public static List<String> documented(PulumiSchema schema, Resource resource) {
    return ImportId.of(ResourceOutline.of(schema, resource, Set.of())).inputs().stream()
        .map(InputOutline::name)
        .toList();
  }

  /**
   * Returns an identity's keys with the inputs that say where the object lives, or null.
   *
   * @param replacing the top-level inputs that upstream replaces on
   * @param declared whether the provider gave the keys
   */
  public static @Nullable List<PropertyPath> of(
      PulumiSchema schema,
      Resource resource,
      Set<String> replacing,
      Identity identity,
      boolean declared) {
    ResourceOutline subject = ResourceOutline.of(schema, resource, replacing);
    ImportId id = ImportId.of(subject);
    List<InputOutline> keys =
        subject.where(i -> identity.keys().contains(i.name()) || i.role() == InputRole.SCOPE);
    boolean documented = id.isNatural() && keys.containsAll(id.inputs());
    if (!identity.confident()
        || !identity.sets().isEmpty()
        || !(declared || documented)
        || keys.stream().anyMatch(InputOutline::mayDifferWhileUnset)) {
      return null;
    }
    boolean whole = declared || id.complete();
    for (InputOutline other : subject.where(input -> !keys.contains(input))) {
      boolean harmless =
          REMARKS.contains(other.term().last())
              || (whole
                  && (replacing.contains(other.name())
                      ? isMereContent(other, subject)
                      : !mayAddUp(other, subject)))
              || (other.form() == InputOutline.Form.FLAG && !replacing.contains(other.name()));
      if (!harmless) {
        return null;
      }
    }
    return Claimant.paths(keys);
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
