package dev.overbridge.relay;

import dev.overbridge.advice.Advice;
import dev.overbridge.finding.Finding;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Owner;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.Directive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Finds the updates that write to a new object and leave the old one in force, with no call of its
 * own. A built-in {@code forceNew} marks the inputs for which a provider does that. Safe for
 * several threads.
 */
final class AbandonedObjects {
  /** An update that changes {@code input}. The values of {@code old} are its state before. */
  private record Move(RelayedResource old, PropertyPath input, BuiltInRow builtIn) {}

  private final Map<String, Move> moves = new ConcurrentSkipListMap<>();
  private final Map<String, RelayedResource> declared = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> deletedTypesById = new ConcurrentHashMap<>();

  /** Notes a Check. The resource's values are its new inputs. */
  void declared(RelayedResource resource) {
    declared.put(resource.urn(), resource);
  }

  /** Notes an Update. The resource's values are its state. */
  void updated(RelayedResource old) {
    BuiltInRow builtIn = old.provider().builtInWithoutSchema(old.type(), old::values);
    RelayedResource wanted = declared.get(old.urn());
    for (Directive directive : builtIn.row().replacing()) {
      if (wanted != null
          && !differsOnlyInCase(directive.path(), old, wanted)
          && compare(directive.paths(), builtIn, old, wanted) == Sameness.DIFFERENT) {
        moves.put(old.urn(), new Move(old, directive.path(), builtIn));
      }
    }
  }

  /** A server may take both for one name, and then the advice would remove the live object. */
  private static boolean differsOnlyInCase(
      PropertyPath input, RelayedResource one, RelayedResource other) {
    String text = Values.revealed(Values.at(one.values(), input)).textValue();
    return text != null
        && text.equalsIgnoreCase(Values.revealed(Values.at(other.values(), input)).textValue());
  }

  void deleted(String type, String id) {
    deletedTypesById.computeIfAbsent(id, absent -> ConcurrentHashMap.newKeySet()).add(type);
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Move move : moves.values()) {
      if (!wentWithItsOwner(move)
          && declared.values().stream().noneMatch(each -> takesOver(each, move))) {
        findings.addAll(move.old().provider().unwaived(List.of(finding(move))));
      }
    }
    return findings;
  }

  private boolean wentWithItsOwner(Move move) {
    Owner owner = Owner.of(move.old().type(), move.input(), move.old().values());
    return deletedTypesById.getOrDefault(owner.id(), Set.of()).stream().anyMatch(owner::hasType);
  }

  /** In a list that shifts, another resource declares the old object. */
  private static boolean takesOver(RelayedResource other, Move move) {
    if (!other.type().equals(move.old().type())) {
      return false;
    }
    List<PropertyPath> identity = move.builtIn().row().identity();
    if (identity == null) {
      identity = new ArrayList<>();
      for (String input : Values.keys(Values.withoutDefaults(other.values()))) {
        identity.add(PropertyPath.of(input));
      }
    }
    return compare(identity, move.builtIn(), move.old(), other) != Sameness.DIFFERENT;
  }

  private static Sameness compare(
      List<PropertyPath> inputs, BuiltInRow builtIn, RelayedResource one, RelayedResource other) {
    Spellings spellings = Spellings.of(builtIn.row());
    return ObjectName.of(inputs, spellings, one.values())
        .compare(ObjectName.of(inputs, spellings, other.values()));
  }

  private static Finding finding(Move move) {
    RelayedResource resource = move.old();
    BuiltInRow builtIn = move.builtIn();
    PropertyPath input = move.input();
    return GuardRules.ABANDONED
        .finding(
            "The update of "
                + resource.urn()
                + " changes its "
                + input
                + ". The provider applies the resource to the new one and does not remove it from the old one, going by "
                + builtIn.source()
                + ".")
        .on(resource.type(), input.toString())
        .named(resource.urn())
        .withRemedy(
            "Once this is deployed, go to the server and remove what this resource gave the old "
                + input
                + ". "
                + Advice.forAbandonedObject(builtIn, input));
  }
}
