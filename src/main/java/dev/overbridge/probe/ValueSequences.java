package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.CtyType;
import java.util.ArrayList;
import java.util.List;

/** The values that a field is led through, so that each kind of change comes up. */
final class ValueSequences {
  private static final int MOST_FOR_ALL_PAIRS = 4;

  private ValueSequences() {}

  /** Setting, editing in both directions, adding and removing an element, and unsetting. */
  static List<Value> ofLeaf(Attribute leaf, List<Value> scalars) {
    CtyType type = leaf.type();
    List<Value> walk = new ArrayList<>();
    if (SampleValues.isCollection(type)) {
      Value first = SampleValues.around(type, scalars.get(0));
      Value second = SampleValues.around(type, scalars.get(1));
      walk.addAll(
          List.of(first, second, SampleValues.collection(type, scalars.subList(0, 2)), first));
    } else {
      bothWays(scalars).forEach(scalar -> walk.add(SampleValues.around(type, scalar)));
    }
    // Unsetting a computed attribute keeps its value.
    if (leaf.optional() && !leaf.computed()) {
      walk.add(Value.NULL);
    }
    return walk;
  }

  /** Every ordered pair of a few scalars; of many, each pair of neighbours. */
  private static List<Value> bothWays(List<Value> scalars) {
    List<Value> walk = new ArrayList<>();
    int size = scalars.size();
    if (size <= MOST_FOR_ALL_PAIRS) {
      for (int from = 0; from < size - 1; from++) {
        walk.add(scalars.get(from));
        for (int to = from + 1; to < size; to++) {
          walk.addAll(List.of(scalars.get(to), scalars.get(from)));
        }
      }
    } else {
      for (int step = 0; step < 2 * size - 1; step++) {
        walk.add(scalars.get(step < size ? step : 2 * size - 2 - step));
      }
    }
    return walk;
  }

  /**
   * Adding and removing objects. Removing the last one of a required container is a last resort.
   */
  static List<Value> ofContainer(ProbedField container, Value first, Value second) {
    Value one = container.holding(List.of(first));
    boolean canGrow = container.holdsMany() && !(container.isSet() && first.equals(second));
    List<Value> walk = new ArrayList<>(List.of(one));
    if (canGrow) {
      walk.addAll(List.of(container.holding(List.of(first, second)), one));
    }
    if (!container.attribute().required()) {
      walk.add(Value.NULL);
    } else if (!canGrow) {
      walk.addAll(List.of(Value.NULL, one));
    }
    return walk;
  }
}
