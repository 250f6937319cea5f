package dev.overbridge.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Shape;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Directive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs every check on each property of one member that differs, nested ones too.
 *
 * <p>A shared or recursive type can be reached by endless paths, so the walk goes breadth first and
 * enters each type once. It enters a type again by another path up to {@link #MAX_REPEATS} times,
 * and always where a row or the stack has something at that path, as the finding may differ there.
 */
final class PropertyWalk {
  private static final int MAX_REPEATS = 2_000;

  /** Real types nest some 20 deep. Deeper ones are compared on their own, as unused types are. */
  private static final int MAX_DEPTH = 100;

  private static final List<FieldCheck> CHECKS =
      List.of(
          new NameChanges(),
          new TypeChanges(),
          new Requiredness(),
          new EnumValues(),
          new Defaults(),
          new LostSecrets(),
          new ReplaceMarks(),
          new NewInputs(),
          new NewOutputs(),
          new LostComputed(),
          new Deprecation(),
          new DeprecatedForAnother());

  /**
   * One object at one path.
   *
   * @param holder the property that holds it, or null at the top level
   * @param renamed whether a finding above already accounts for new type names below
   * @param live what the stack's resources have at the path
   */
  private record Visit(
      ObjectPair object,
      PropertyPath path,
      @Nullable Visit parent,
      @Nullable FieldPair holder,
      int depth,
      boolean renamed,
      List<JsonNode> live) {
    SchemaField before(Property property) {
      return object.before.field(property, holder == null ? null : holder.before());
    }

    SchemaField after(Property property) {
      return object.after.field(property, holder == null ? null : holder.after());
    }

    FieldPair pair(ObjectPair.MatchedProperty kept) {
      return new FieldPair(
          before(kept.before()), after(kept.after()), path.key(kept.before().name()), renamed);
    }

    boolean isInside(ObjectPair other) {
      return object == other || (parent != null && parent.isInside(other));
    }
  }

  private final Upgrade upgrade;
  private final Member member;
  private final Role role;
  private final List<Directive> directives;
  private final Set<ObjectPair> entered = new HashSet<>();
  private final Deque<Visit> pending = new ArrayDeque<>();
  private int repeats;

  private PropertyWalk(Upgrade upgrade, Member member, Role role) {
    this.upgrade = upgrade;
    this.member = member;
    this.role = role;
    this.directives = upgrade.after().row(member.token()).directives();
  }

  static void run(
      Upgrade upgrade, Member member, Role role, ObjectScope before, ObjectScope after) {
    new PropertyWalk(upgrade, member, role).walk(new ObjectPair(upgrade, before, after));
  }

  private void walk(ObjectPair top) {
    List<JsonNode> live = top.links.isEmpty() ? List.of() : liveValues();
    pending.add(new Visit(top, PropertyPath.ROOT, null, null, 0, member.isRenamed(), live));
    while (!pending.isEmpty()) {
      Visit visit = pending.remove();
      check(visit);
      if (role != Role.LOOKUP && visit.depth() < MAX_DEPTH) {
        for (ObjectPair.Link link : visit.object().links) {
          follow(visit, link);
        }
      }
    }
  }

  private List<JsonNode> liveValues() {
    List<JsonNode> values = new ArrayList<>();
    StackExport stack = upgrade.stack();
    if (stack != null) {
      for (String token : new HashSet<>(List.of(member.oldToken(), member.token()))) {
        for (StackResource resource : stack.ofType(token)) {
          values.add(resource.inputs());
          values.add(resource.outputs());
        }
      }
    }
    return values;
  }

  private void check(Visit visit) {
    ObjectPair object = visit.object();
    for (Property property : object.removed) {
      upgrade.types().dropped(property.type());
      if (!isMadeByConversion(visit, property)) {
        PropertySite site = site(visit, property, true);
        for (FieldCheck check : CHECKS) {
          check.removed(site, visit.before(property));
        }
      }
    }
    for (ObjectPair.MatchedProperty kept : object.changed) {
      PropertySite site = site(visit, kept.after(), false);
      FieldPair pair = visit.pair(kept);
      for (FieldCheck check : CHECKS) {
        check.changed(site, pair);
      }
    }
    for (Property property : object.added) {
      if (!isMadeByConversion(visit, property)) {
        PropertySite site = site(visit, property, false);
        Shape outputs = object.before.outputs();
        boolean wasOutput = outputs != null && outputs.get(property.name()) != null;
        for (FieldCheck check : CHECKS) {
          check.added(site, visit.after(property), wasOutput);
        }
      }
    }
  }

  /** Terraform's own schema has these, and a released provider hides them. */
  private boolean isMadeByConversion(Visit visit, Property property) {
    return upgrade.isOneSideBare()
        && visit.depth() == 0
        && (property.name().equals("timeouts") || property.name().equals("id"));
  }

  private void follow(Visit from, ObjectPair.Link link) {
    ObjectPair.Types types = link.types();
    // From a type that is compared by itself, follow only renamed types. TypeDiff visits the rest.
    if (member.kind() == Member.Kind.TYPE
        && !(types.isRenamed() && upgrade.types().claim(types.before(), types.after(), role))) {
      return;
    }
    ObjectPair object =
        upgrade.objects().computeIfAbsent(types, key -> ObjectPair.of(upgrade, key));
    Property property = link.property().after();
    List<JsonNode> live = liveInside(from, property);
    if (entered.add(object)) {
      upgrade.types().compared(types.before(), types.after());
    } else if (live.isEmpty() && !hasRowInside(from, property)) {
      if (repeats == MAX_REPEATS || from.isInside(object)) {
        upgrade.changes().leftOutPaths(member);
        return;
      }
      repeats++;
    }
    pending.add(
        new Visit(
            object,
            inside(from.path(), property),
            from,
            from.pair(link.property()),
            from.depth() + 1,
            types.isRenamed(),
            live));
  }

  /** An encrypted value counts for the block that it stands for, and is followed no further. */
  private static List<JsonNode> liveInside(Visit from, Property property) {
    if (from.live().isEmpty()) {
      return List.of();
    }
    PropertyPath step = inside(PropertyPath.ROOT, property);
    List<JsonNode> values = new ArrayList<>();
    for (JsonNode holder : from.live()) {
      if (!Values.isOpaque(holder)) {
        values.addAll(PathSearch.at(holder, step));
      }
    }
    values.removeIf(Values::isNull);
    return values;
  }

  private boolean hasRowInside(Visit from, Property property) {
    for (Directive directive : directives) {
      if (directive.path().steps().size() > from.path().steps().size()
          && directive.path().isWithin(from.path().key(property.name()))) {
        return true;
      }
    }
    return false;
  }

  private static PropertyPath inside(PropertyPath parent, Property property) {
    return property.type().throughCollections(parent.key(property.name()));
  }

  private PropertySite site(Visit visit, Property property, boolean removed) {
    ObjectPair object = visit.object();
    return new PropertySite(
        upgrade,
        member,
        role,
        visit.path().key(property.name()),
        removed ? object.after.place() : property.json(),
        property,
        object);
  }
}
