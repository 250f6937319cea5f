package dev.overbridge.diff;

import dev.overbridge.io.JsonValue;
import dev.overbridge.schema.PropertyPath;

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

  boolean isResourceInput() {
    return role == Role.INPUT && member.kind() == Member.Kind.RESOURCE;
  }

  /** Terraform's own schema cannot call a block computed, nor a field of a computed object. */
  boolean hidesComputed(Field field) {
    return upgrade.isMixed() && (!path.isTopLevel() || !Scope.named(field.type()).isEmpty());
  }

  /** Reports what follows "The input", "The output" or, said of both, "The property". */
  Change report(DiffRule rule, String predicate) {
    return upgrade.changes().ofProperty(rule, member, role, path, predicate, after().locate(place));
  }

  void added(Addition.Kind kind) {
    if (role != Role.LOOKUP) {
      upgrade.changes().added(kind, member.token(), path.toString());
    }
  }
}
