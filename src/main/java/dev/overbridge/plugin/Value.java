package dev.overbridge.plugin;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A Terraform value. It carries no type: the schema supplies that when the value is sent. Equality
 * is structural, so two unknowns are equal here, though the values they stand for may differ.
 */
@SuppressWarnings("ClassInitializationDeadlock") // The two records are made only here.
public sealed interface Value {
  Value NULL = new Null();
  Value UNKNOWN = new Unknown();

  /** No value. */
  record Null() implements Value {}

  /** A value that will be known only after apply. */
  record Unknown() implements Value {}

  /** A string. */
  record Text(String value) implements Value {}

  /** A number, where 1 and 1.0 are the same. */
  record Decimal(BigDecimal value) implements Value {
    public Decimal {
      value = value.stripTrailingZeros();
    }
  }

  /** A bool. */
  record Bool(boolean value) implements Value {}

  /** A list or a tuple. */
  record ListOf(List<Value> elements) implements Value {
    public ListOf {
      elements = List.copyOf(elements);
    }
  }

  /** A set. It is held as a list, because elements that are not yet known look alike. */
  record SetOf(List<Value> elements) implements Value {
    public SetOf {
      elements = List.copyOf(elements);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof SetOf set) || set.elements.size() != elements.size()) {
        return false;
      }
      List<Value> unmatched = new ArrayList<>(set.elements);
      return elements.stream().allMatch(unmatched::remove);
    }

    @Override
    public int hashCode() {
      return elements.stream().mapToInt(Value::hashCode).sum();
    }
  }

  /** A map or an object. An object's missing attributes are sent as unset. */
  record MapOf(Map<String, Value> entries) implements Value {
    public MapOf {
      entries = Collections.unmodifiableMap(new TreeMap<>(entries));
    }
  }

  static Value of(String text) {
    return new Text(text);
  }

  static Value of(boolean bool) {
    return new Bool(bool);
  }

  static Value of(long number) {
    return new Decimal(BigDecimal.valueOf(number));
  }

  static Value of(Map<String, Value> entries) {
    return new MapOf(entries);
  }

  static Value list(Value... elements) {
    return new ListOf(List.of(elements));
  }

  static Value set(Value... elements) {
    return new SetOf(List.of(elements));
  }

  default boolean isNull() {
    return this instanceof Null;
  }

  default boolean isUnknown() {
    return this instanceof Unknown;
  }

  /** Whether neither this value nor any within it is unknown. */
  default boolean isWhollyKnown() {
    return !isUnknown() && children().stream().allMatch(Value::isWhollyKnown);
  }

  /** An attribute or a map's entry: null when there is none, unknown when this value is. */
  default Value get(String name) {
    if (this instanceof MapOf map) {
      return map.entries().getOrDefault(name, NULL);
    }
    return isUnknown() ? UNKNOWN : NULL;
  }

  /** This object with one attribute set. Anything but a map or an object counts as an empty one. */
  default Value with(String name, Value value) {
    Map<String, Value> entries =
        this instanceof MapOf map ? new TreeMap<>(map.entries()) : new TreeMap<>();
    entries.put(name, value);
    return new MapOf(entries);
  }

  /** The values directly within this one. */
  default Collection<Value> children() {
    if (this instanceof ListOf list) {
      return list.elements();
    } else if (this instanceof SetOf set) {
      return set.elements();
    }
    return this instanceof MapOf map ? map.entries().values() : List.of();
  }

  /** This value with each of its {@link #children} changed. */
  default Value mapChildren(UnaryOperator<Value> change) {
    if (this instanceof ListOf list) {
      return new ListOf(list.elements().stream().map(change).toList());
    } else if (this instanceof SetOf set) {
      return new SetOf(set.elements().stream().map(change).toList());
    } else if (this instanceof MapOf map) {
      Map<String, Value> entries = new TreeMap<>(map.entries());
      entries.replaceAll((name, value) -> change.apply(value));
      return new MapOf(entries);
    }
    return this;
  }
}
