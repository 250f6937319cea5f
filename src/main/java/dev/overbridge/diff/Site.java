package dev.overbridge.diff;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;

/**
 * Where a property is, and the means to report on it.
 *
 * @param place its declaration in the new schema, or else that of the object that held it
 */
record Site(Upgrade upgrade, Member member, Role role, PropertyPath path, JsonValue place) {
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
    return upgrade.changes().ofProperty(rule, member, role, path, predicate, after().locate(place));
  }

  void added(Addition.Kind kind) {
    if (role != Role.LOOKUP) {
      upgrade.changes().added(kind, member.token(), path.toString());
    }
  }
}
