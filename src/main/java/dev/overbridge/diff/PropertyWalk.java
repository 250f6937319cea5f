package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Pairs the properties of one member, nested ones too, and offers each pair to every check. */
final class PropertyWalk {
  /**
   * Types that share types multiply paths beyond counting. A member's later paths to one type would
   * only repeat the findings of the earlier ones.
   */
  private static final int MAX_PATHS_TO_A_TYPE = 32;

  /** Real types nest some 20 deep. Deeper ones are compared on their own, as unused types are. */
  private static final int MAX_DEPTH = 200;

  private static final List<FieldCheck> CHECKS =
      List.of(
          new Naming(),
          new Retyping(),
          new Requiredness(),
          new EnumValues(),
          new Defaults(),
          new Secrecy(),
          new ReplaceMarks(),
          new NewInputs(),
          new LostComputed(),
          new Deprecation());

  private final Upgrade upgrade;
  private final Member member;
  private final Role role;
  private final Set<String> entered = new HashSet<>();
  private final Map<String, Integer> visits = new HashMap<>();

  private PropertyWalk(Upgrade upgrade, Member member, Role role) {
    this.upgrade = upgrade;
    this.member = member;
    this.role = role;
  }

  static void run(
      Upgrade upgrade, Member member, Role role, ObjectScope before, ObjectScope after) {
    PropertyWalk walk = new PropertyWalk(upgrade, member, role);
    if (member.kind() == Member.Kind.TYPE) {
      walk.entered.add(member.oldToken() + " " + member.token());
    }
    walk.walk(PropertyPath.ROOT, before, after, member.isRenamed());
  }

  /** {@code renamed} is whether a finding above already accounts for new type names below. */
  private void walk(PropertyPath parent, ObjectScope before, ObjectScope after, boolean renamed) {
    NamePairing pairing = Renames.ofProperties(before.own(), after.own());
    for (Property property : new TreeMap<>(before.own().properties()).values()) {
      String successor = pairing.successor(property.name());
      Property partner = successor == null ? null : after.own().get(successor);
      if (partner == null) {
        removed(parent, before.field(property), after);
      } else {
        compare(parent, before.field(property), after.field(partner), renamed);
      }
    }
    for (Property property : after.own().properties().values()) {
      if (pairing.added().contains(property.name())) {
        added(parent, after.field(property), before);
      }
    }
  }

  private void removed(PropertyPath parent, SchemaField field, ObjectScope after) {
    upgrade.types().dropped(field.type());
    if (!isMadeByConversion(parent, field)) {
      Site site = site(parent.key(field.name()), after.place());
      for (FieldCheck check : CHECKS) {
        check.removed(site, field);
      }
    }
  }

  private void added(PropertyPath parent, SchemaField field, ObjectScope before) {
    if (!isMadeByConversion(parent, field)) {
      Site site = site(parent.key(field.name()), field.property().json());
      Shape outputs = before.outputs();
      boolean wasOutput = outputs != null && outputs.get(field.name()) != null;
      for (FieldCheck check : CHECKS) {
        check.added(site, field, wasOutput);
      }
    }
  }

  /** Terraform's own schema has these, and a released provider hides them. */
  private boolean isMadeByConversion(PropertyPath parent, SchemaField field) {
    return upgrade.isMixed()
        && parent.steps().isEmpty()
        && (field.name().equals("timeouts") || field.name().equals("id"));
  }

  private void compare(
      PropertyPath parent, SchemaField before, SchemaField after, boolean renamed) {
    boolean sameName = before.name().equals(after.name());
    boolean leadsToChange = leadsToChange(after);
    if (sameName && !leadsToChange && before.isWrittenAs(after)) {
      return;
    }
    Site site = site(parent.key(after.name()), after.property().json());
    FieldPair pair = new FieldPair(before, after, parent.key(before.name()), renamed);
    for (FieldCheck check : CHECKS) {
      check.changed(site, pair);
    }
    String oldType = ObjectScope.named(before.type());
    String newType = ObjectScope.named(after.type());
    if (role != Role.LOOKUP && (leadsToChange || !oldType.equals(newType))) {
      descend(site.path(), pair, oldType, newType);
    }
  }

  private boolean leadsToChange(SchemaField field) {
    Property output = field.output();
    return upgrade.types().leadsToChange(field.property().json())
        || (output != null && upgrade.types().leadsToChange(output.json()));
  }

  private void descend(PropertyPath path, FieldPair pair, String oldType, String newType) {
    ObjectScope before = ObjectScope.inside(upgrade.before().schema(), pair.before());
    ObjectScope after = ObjectScope.inside(upgrade.after().schema(), pair.after());
    String key = oldType + " " + newType;
    if (before == null || after == null || entered.contains(key) || entered.size() == MAX_DEPTH) {
      return;
    }
    int visit = visits.getOrDefault(key, 0) + 1;
    visits.put(key, visit);
    if (visit <= MAX_PATHS_TO_A_TYPE) {
      upgrade.types().compared(oldType, newType);
      entered.add(key);
      PropertyPath inner = pair.after().type().throughCollections(path);
      walk(inner, before, after, !oldType.equals(newType));
      entered.remove(key);
    }
  }

  private Site site(PropertyPath path, JsonValue place) {
    return new Site(upgrade, member, role, path, place);
  }
}
