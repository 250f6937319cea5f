package dev.overbridge.guard;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.guard.Survivor.Standing;
import dev.overbridge.identity.IdParts;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The survivors of one deployment, indexed so that a delete meets only the few that it may hit. The
 * index is built at the first delete. Safe for several threads.
 */
final class Survivors {
  /** How many resources are read on a suspicion that does not tell them apart. */
  private static final int FEW = 8;

  /** How many are read of those that all have one id, as some types give every object. */
  private static final int OF_A_CONSTANT_ID = 2;

  private static final int MOST_CHILDREN = 48;
  private static final int MOST_WEAK_READS = 16;
  private static final int LONGEST_SPLIT_TEXT = 256;
  private static final Pattern SEPARATORS = Pattern.compile("[/:|,]");

  /** What the bridge and the random provider record where there is no id. */
  private static final Set<String> NO_ID = Set.of("none", "missing ID");

  private final Map<String, Survivor> byUrn = new HashMap<>();
  private final Map<String, Integer> orders = new HashMap<>();
  private final List<Survivor> unindexed = new ArrayList<>();

  /** By type. A name may need its provider's schema, so it waits for a delete of that type. */
  private final Map<String, List<Survivor>> unnamed = new HashMap<>();

  private final Map<List<String>, List<Survivor>> index = new HashMap<>();
  private final Map<List<String>, Integer> deletesByName = new HashMap<>();

  synchronized void registered(String urn) {
    orders.putIfAbsent(urn, orders.size());
  }

  synchronized void put(ManagedObject object, Standing standing) {
    registered(object.urn());
    Survivor survivor = new Survivor(object, standing, orders.getOrDefault(object.urn(), 0));
    byUrn.put(object.urn(), survivor);
    unindexed.add(survivor);
    unnamed.computeIfAbsent(object.type(), absent -> new ArrayList<>()).add(survivor);
  }

  synchronized @Nullable Survivor get(String urn) {
    return byUrn.get(urn);
  }

  synchronized List<String> unseen() {
    return byUrn.values().stream()
        .filter(each -> each.standing == Standing.UNSEEN)
        .map(Survivor::urn)
        .toList();
  }

  synchronized void remove(String urn) {
    byUrn.remove(urn);
  }

  /** Returns those that have an object's type and identity, under an equal configuration. */
  synchronized List<Survivor> withNameOf(ManagedObject old) {
    List<String> key = nameKey(old);
    if (key == null) {
      return List.of();
    }
    for (Survivor survivor : unnamed.getOrDefault(old.type(), List.of())) {
      List<String> name = isCurrent(survivor) ? nameKey(survivor.object) : null;
      if (name != null) {
        index.computeIfAbsent(name, absent -> new ArrayList<>(1)).add(survivor);
      }
    }
    unnamed.remove(old.type());
    List<Survivor> found = find(key);
    found.removeIf(survivor -> !survivor.object.hasConfigurationOf(old));
    found.sort(closestTo(old));
    return found;
  }

  /**
   * Returns those that have an object's type and id, under any configuration, the closest first.
   */
  synchronized List<Survivor> withIdOf(ManagedObject old) {
    List<Survivor> found = find(idKey(old));
    found.sort(closestTo(old));
    return found.size() > FEW ? found.subList(0, OF_A_CONSTANT_ID) : found;
  }

  synchronized boolean hasConstantId(ManagedObject old) {
    return NO_ID.contains(old.id()) || find(idKey(old)).size() > FEW;
  }

  private static Comparator<Survivor> closestTo(ManagedObject old) {

    Map<Survivor, Integer> distances = new HashMap<>();
    return Comparator.comparing((Survivor each) -> !each.urn().equals(old.urn()))
        .thenComparing(each -> !each.object.hasConfigurationOf(old))
        .thenComparing(each -> each.standing)
        .thenComparing(each -> distances.computeIfAbsent(each, s -> old.editsTo(s.object).size()))
        .thenComparing(each -> each.order);
  }

  /**
   * Returns those that the delete of an object may hit, of any type and configuration of its
   * provider, those that share most with it first.
   */
  synchronized List<Survivor> near(ManagedObject old) {
    Set<Survivor> near = new LinkedHashSet<>(sharingMostWith(old));
    // Its children hold its own name. A name that many of its type have is not its own.
    for (String name : ownNames(old)) {
      List<String> key = valueKey(old, name);
      List<Survivor> holders = find(key);
      long ofItsType = holders.stream().filter(each -> isOfType(each, old)).count();
      if (ofItsType + deletesByName.merge(List.of(old.type(), name), 1, Integer::sum) <= FEW) {
        // A name such as prod may be a mere tag of many. A child has it in its id too.
        holders.sort(
            Comparator.comparing(
                each -> !each.object.id().toLowerCase(Locale.ROOT).contains(name)));
        near.addAll(holders.subList(0, Math.min(MOST_CHILDREN, holders.size())));
      }
    }
    List<Survivor> made = find(madeKey(old));
    boolean areFew = made.size() <= FEW;
    made.stream().filter(each -> areFew || each.urn().equals(old.urn())).forEach(near::add);
    near.forEach(suspect -> suspect.suspicions++);
    return new ArrayList<>(near);
  }

  /** Returns the few that share most with an object. A value counts for more the fewer have it. */
  synchronized List<Survivor> sharingMostWith(ManagedObject old) {
    Map<Survivor, Double> scores = new LinkedHashMap<>();
    for (String value : values(old)) {
      List<Survivor> holders = find(valueKey(old, value));
      holders.forEach(holder -> scores.merge(holder, 1.0 / holders.size(), Double::sum));
    }
    Map<Double, List<Survivor>> ranks = new TreeMap<>(Comparator.reverseOrder());
    scores.forEach(
        (holder, score) -> {
          // The parent of many deleted resources would be read once for each.
          if (isOfType(holder, old) || holder.suspicions < MOST_WEAK_READS) {
            ranks.computeIfAbsent(score, absent -> new ArrayList<>()).add(holder);
          }
        });
    List<Survivor> closest = new ArrayList<>();
    for (List<Survivor> equals : ranks.values()) {
      if (closest.size() + equals.size() > FEW) {
        break;
      }
      closest.addAll(equals);
    }
    return closest;
  }

  private static boolean isOfType(Survivor survivor, ManagedObject old) {
    return survivor.object.type().equals(old.type());
  }

  private List<Survivor> find(List<String> key) {
    for (Survivor survivor : unindexed) {
      if (isCurrent(survivor)) {
        keys(survivor)
            .forEach(
                each -> index.computeIfAbsent(each, absent -> new ArrayList<>(1)).add(survivor));
      }
    }
    unindexed.clear();
    List<Survivor> found = new ArrayList<>(index.getOrDefault(key, List.of()));
    found.removeIf(survivor -> !isCurrent(survivor));
    return found;
  }

  private boolean isCurrent(Survivor survivor) {
    return survivor.equals(byUrn.get(survivor.urn()));
  }

  private static List<List<String>> keys(Survivor survivor) {
    ManagedObject object = survivor.object;
    List<List<String>> keys = new ArrayList<>(List.of(idKey(object)));
    values(object).forEach(value -> keys.add(valueKey(object, value)));
    if (survivor.standing == Standing.MADE) {
      keys.add(madeKey(object));
    }
    return keys;
  }

  private static List<String> idKey(ManagedObject object) {
    return List.of("id", object.type(), object.id());
  }

  private static List<String> madeKey(ManagedObject object) {
    return List.of("made", object.type());
  }

  private static @Nullable List<String> nameKey(ManagedObject object) {
    ObjectName name = object.name();
    String exact = name == null ? null : name.exactKey();
    return exact == null ? null : List.of("name", object.type(), exact);
  }

  private static List<String> valueKey(ManagedObject object, String value) {
    return List.of("value", object.type().split(":", 2)[0].intern(), value);
  }

  /** Returns an object's id, and the last part of it. */
  private static Set<String> ownNames(ManagedObject object) {
    String id = object.id().toLowerCase(Locale.ROOT);
    return NO_ID.contains(object.id())
        ? Set.of()
        : new TreeSet<>(List.of(id, IdParts.lastName(id)));
  }

  /** Returns its id and the texts that the program gives it, whole and split, in small letters. */
  private static Set<String> values(ManagedObject object) {
    Set<String> values = new TreeSet<>();
    if (!NO_ID.contains(object.id())) {
      addText(object.id(), values);
    }
    addTexts(object.inputs().get(), values);
    values.remove("");
    return values;
  }

  private static void addTexts(JsonNode written, Set<String> values) {
    JsonNode value = Values.revealed(written);
    if (value.isTextual()) {
      addText(value.textValue(), values);
    }
    Values.elements(value).forEach(element -> addTexts(element, values));
    for (String name : Values.isPlainObject(value) ? Values.keys(value) : Set.<String>of()) {
      if (!Values.isDefaulted(value, name)) {
        addTexts(value.path(name), values);
      }
    }
  }

  private static void addText(String text, Set<String> values) {
    // A long text is a document, whose pieces name nothing.
    if (text.length() <= LONGEST_SPLIT_TEXT) {
      String small = text.toLowerCase(Locale.ROOT);
      values.add(small);
      values.addAll(List.of(SEPARATORS.split(small, -1)));
    }
  }
}
