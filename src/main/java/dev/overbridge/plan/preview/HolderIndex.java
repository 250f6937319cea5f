package dev.overbridge.plan.preview;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Spellings;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few resources whose object a delete may hit, so that a large stack is not compared pair
 * by pair.
 */
final class HolderIndex {
  /** How many holders are compared, of those that share one look-up key. */
  private static final int MAX_TRIES = 20;

  /** Stands for a list that is empty, which tends to mean "all of them". */
  private static final String ALL = "";

  private final Map<String, List<Holder>> byKind = new HashMap<>();
  private final Map<String, List<Holder>> createdByName = new HashMap<>();

  /**
   * Built on demand: one index for each kind of resource and each thing to look up by, such as the
   * id.
   */
  private final Map<List<Object>, Map<String, List<Holder>>> indexes = new HashMap<>();

  HolderIndex(List<Holder> holders) {
    for (Holder holder : holders) {
      byKind.computeIfAbsent(kind(holder.resource()), kind -> new ArrayList<>()).add(holder);
      if (holder.how() == Holder.How.CREATES) {
        createdByName
            .computeIfAbsent(holder.resource().name(), name -> new ArrayList<>())
            .add(holder);
      }
    }
  }

  /** The package and the type's name, which stay when a resource moves to another module. */
  private static String kind(StackResource resource) {
    String token = resource.type();
    return token.substring(0, token.indexOf(':') + 1) + token.substring(token.lastIndexOf(':') + 1);
  }

  /**
   * Returns the holders that share an id, identifying inputs, all inputs or a name with an object.
   */
  Set<Holder> near(StackResource old, ResourceType type) {
    Set<Holder> near = new LinkedHashSet<>(some(createdByName.get(old.name())));
    if (!byKind.containsKey(kind(old))) {
      return near;
    }
    near.addAll(withIdOf(old));
    near.addAll(
        find(old, "inputs", holder -> List.of(allInputs(holder.resource())), allInputs(old)));
    Spellings spellings = Spellings.of(type.row());
    List<PropertyPath> inId = Clash.keysOfId(old.id(), old.inputs());
    if (!inId.isEmpty()) {
      near.addAll(agreeing(old, inId, spellings));
    }
    Identity identity = type.facts(old.inputs()).identity().value();
    if (identity != null) {
      identity
          .sets()
          .forEach(set -> near.addAll(overlapping(old, identity.keys(), set, spellings)));
      near.addAll(agreeing(old, identity.keys(), spellings));
    }
    return near;
  }

  List<Holder> withIdOf(StackResource old) {
    return old.id().isEmpty()
        ? List.of()
        : find(old, "id", holder -> List.of(holder.id()), old.id());
  }

  /** Returns some of the creates of an object's kind that have a secret or an unknown input. */
  List<Holder> opaque(StackResource old) {
    return find(
        old,
        "opaque",
        holder ->
            holder.how() == Holder.How.CREATES
                    && Values.holds(holder.resource().inputs(), Values::isOpaque)
                ? List.of(ALL)
                : List.of(),
        ALL);
  }

  private List<Holder> agreeing(StackResource old, List<PropertyPath> keys, Spellings spellings) {
    Function<StackResource, String> name =
        resource -> ObjectName.of(keys, spellings, resource.inputs()).looseKey();
    return find(old, keys, holder -> List.of(name.apply(holder.resource())), name.apply(old));
  }

  private List<Holder> overlapping(
      StackResource old, List<PropertyPath> keys, PropertyPath set, Spellings spellings) {
    Function<StackResource, String> name =
        resource -> ObjectName.of(keys, spellings, resource.inputs()).looseKey();
    Function<StackResource, List<String>> entries =
        resource -> {
          String shared = name.apply(resource);
          Set<String> members = Identity.members(set, spellings, resource.inputs());
          return members.isEmpty()
              ? List.of(shared + ALL)
              : members.stream().map(member -> shared + member).toList();
        };
    List<String> wanted = new ArrayList<>(entries.apply(old));
    wanted.add(name.apply(old) + ALL);
    List<Holder> found = new ArrayList<>();
    for (String entry : wanted) {
      found.addAll(
          find(old, List.of(keys, set), holder -> entries.apply(holder.resource()), entry));
    }
    return found;
  }

  private List<Holder> find(
      StackResource old, Object by, Function<Holder, List<String>> entries, String wanted) {
    Map<String, List<Holder>> index =
        indexes.computeIfAbsent(
            List.of(kind(old), by),
            absent -> {
              Map<String, List<Holder>> made = new HashMap<>();
              for (Holder holder : byKind.getOrDefault(kind(old), List.of())) {
                for (String entry : entries.apply(holder)) {
                  made.computeIfAbsent(entry, same -> new ArrayList<>()).add(holder);
                }
              }
              return made;
            });
    return some(index.get(wanted));
  }

  private static List<Holder> some(@Nullable List<Holder> holders) {
    return holders == null ? List.of() : holders.subList(0, Math.min(holders.size(), MAX_TRIES));
  }

  private static String allInputs(StackResource resource) {
    return Values.canonical(resource.inputs(), Layout.ANY);
  }
}
