package dev.overbridge.diff;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;

/**
 * The property that a {@link FieldCheck} is looking at: where it is, and how to report on it.
 *
 * @param place its declaration in the new schema, or else that of the object that held it
 * @param object what it is a property of
 */
record PropertySite(
    Upgrade upgrade,
    Member member,
    Role role,
    PropertyPath path,
    JsonValue place,
    Property property,
    ObjectPair object) {
  Release before() {
    return upgrade.before();
  }

  Release after() {
    return upgrade.after();
  }

  /** Returns what a change of this input of a resource does in the new release. */
  Effect effect() {
    return after().effect(member.token(), path);
  }

  boolean isResourceInput() {
    return role == Role.INPUT && member.kind() == Member.Kind.RESOURCE;
  }

  /**
   * Returns whether it cannot be known if a field is computed. Terraform's own schema does not say
   * so for a block, or for a field inside an object.
   */
  boolean hidesComputed(SchemaField field) {
    return upgrade.isOneSideBare()
        && (!path.isTopLevel() || !ObjectScope.named(field.type()).isEmpty());
  }

  /**
   * Reports a change. {@code predicate} ends a sentence such as "The input ...", as in "was
   * removed."
   */
  SchemaChange report(DiffRule rule, String predicate) {
    SchemaChange change =
        upgrade.changes().ofProperty(rule, member, role, path, predicate, after().locate(place));
    change.description = property.description();
    return change;
  }

  PropertySite at(PropertyPath other) {
    return new PropertySite(upgrade, member, role, other, place, property, object);
  }

  void added(Addition.Kind kind) {
    if (role != Role.LOOKUP) {
      upgrade.changes().added(kind, member.token(), path.toString());
    }
  }
}
