package dev.overbridge.diff;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;

/**
 * Where a property is, and the means to report on it.
 *
 * @param place its declaration in the new schema, or else that of the object that held it
 * @param object what it is a property of
 */
record Site(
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

  /** Terraform's own schema cannot call a block computed, nor a field of a computed object. */
  boolean hidesComputed(SchemaField field) {
    return upgrade.isMixed() && (!path.isTopLevel() || !ObjectScope.named(field.type()).isEmpty());
  }

  /** Reports what follows "The input", "The output" or, said of both, "The property". */
  SchemaChange report(DiffRule rule, String predicate) {
    SchemaChange change =
        upgrade.changes().ofProperty(rule, member, role, path, predicate, after().locate(place));
    change.description = property.description();
    return change;
  }

  Site at(PropertyPath other) {
    return new Site(upgrade, member, role, other, place, property, object);
  }

  void added(Addition.Kind kind) {
    if (role != Role.LOOKUP) {
      upgrade.changes().added(kind, member.token(), path.toString());
    }
  }
}
