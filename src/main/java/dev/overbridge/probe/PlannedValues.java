package dev.overbridge.probe;

import dev.overbridge.plugin.Value;
import java.util.Map;
import java.util.TreeMap;

/** Whether a value has changed, in the eyes of the provider that planned it. */
final class PlannedValues {
  private PlannedValues() {}

  /** The Plugin SDK swaps null for a type's zero at will, so there that is no change. */
  static boolean same(Value one, Value other, boolean legacy) {
    return one.equals(other) || (legacy && withoutZeros(one).equals(withoutZeros(other)));
  }

  private static Value withoutZeros(Value value) {
    Value inner = value.mapChildren(PlannedValues::withoutZeros);
    if (inner instanceof Value.MapOf map) {
      Map<String, Value> entries = new TreeMap<>(map.entries());
      entries.values().removeIf(Value::isNull);
      return entries.isEmpty() ? Value.NULL : Value.of(entries);
    }
    return isZero(inner) ? Value.NULL : inner;
  }

  private static boolean isZero(Value value) {
    if (value instanceof Value.Text text) {
      return text.value().isEmpty();
    } else if (value instanceof Value.Decimal number) {
      return number.value().signum() == 0;
    } else if (value instanceof Value.Bool bool) {
      return !bool.value();
    }
    return !value.isUnknown() && value.children().isEmpty();
  }
}
