package dev.overbridge.diff;

import dev.overbridge.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How one object differs between the two sides. It is worked out once, however many paths lead to
 * the object, and leaves out every property that is the same and leads to no change.
 */
final class ObjectPair {
  /** A property on both sides. */
  record MatchedProperty(Property before, Property after) {}

  /** A property that holds an object in which, or under which, something differs. */
  record Link(MatchedProperty property, Types types) {}

  /** The tokens of an object's type and of the type that it is read back as, or empty strings. */
  record Types(String before, String beforeOutput, String after, String afterOutput) {
    boolean isRenamed() {
      return !before.equals(after);
    }

    // Written out for the same reason as in Member.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Types that && tokens().equals(that.tokens());
    }

    @Override
    public int hashCode() {
      return tokens().hashCode();
    }

    private List<String> tokens() {
      return List.of(before, beforeOutput, after, afterOutput);
    }
  }

  final ObjectScope before;
  final ObjectScope after;
  final List<Property> removed = new ArrayList<>();
  final List<Property> added = new ArrayList<>();
  final List<MatchedProperty> changed = new ArrayList<>();
  final List<Link> links = new ArrayList<>();

  ObjectPair(Upgrade upgrade, ObjectScope before, ObjectScope after) {
    this.before = before;
    this.after = after;
    NamePairing pairing = Renames.ofProperties(before.own(), after.own());
    for (Property property : new TreeMap<>(before.own().properties()).values()) {
      String successor = pairing.successor(property.name());
      Property partner = successor == null ? null : after.own().get(successor);
      if (partner == null) {
        removed.add(property);
      } else {
        sortOut(upgrade, new MatchedProperty(property, partner));
      }
    }
    for (Property property : after.own().properties().values()) {
      if (pairing.added().contains(property.name())) {
        added.add(property);
      }
    }
  }

  /** Compares the objects that a link leads to. */
  static ObjectPair of(Upgrade upgrade, Types types) {
    ObjectScope before =
        ObjectScope.ofType(upgrade.before().schema(), types.before(), types.beforeOutput());
    ObjectScope after =
        ObjectScope.ofType(upgrade.after().schema(), types.after(), types.afterOutput());
    return new ObjectPair(upgrade, Objects.requireNonNull(before), Objects.requireNonNull(after));
  }

  private void sortOut(Upgrade upgrade, MatchedProperty kept) {
    SchemaField old = before.field(kept.before(), null);
    SchemaField now = after.field(kept.after(), null);
    Property output = now.output();
    boolean leadsToChange =
        upgrade.types().leadsToChange(now.property().json())
            || (output != null && upgrade.types().leadsToChange(output.json()));
    boolean alike = old.name().equals(now.name()) && old.isWrittenAs(now);
    if (alike && !leadsToChange) {
      return;
    }
    Types types =
        new Types(
            typeOf(kept.before()), typeOf(old.output()), typeOf(kept.after()), typeOf(output));
    boolean holdsObject =
        !types.before().isEmpty()
            && upgrade.before().schema().objectType(types.before()) != null
            && upgrade.after().schema().objectType(types.after()) != null;
    if (!alike || !holdsObject) {
      changed.add(kept);
    }
    if (holdsObject && (leadsToChange || types.isRenamed())) {
      links.add(new Link(kept, types));
    }
  }

  private static String typeOf(@Nullable Property property) {
    return property == null ? "" : ObjectScope.named(property.type());
  }
}
