package dev.overbridge.plugin;

import java.util.List;

/** A place in a resource's value, as a provider names it. */
public record AttributePath(List<Segment> steps) {
  public AttributePath {
    steps = List.copyOf(steps);
  }

  /** One step into a value. */
  public sealed interface Segment {}

  /** An attribute of an object. */
  public record Name(String name) implements Segment {}

  /** An entry of a map. */
  public record Key(String key) implements Segment {}

  /** An element of a list. */
  public record Index(long index) implements Segment {}

  /** The attribute names along the path, without keys and indexes. */
  public List<String> names() {
    return steps.stream().filter(Name.class::isInstance).map(s -> ((Name) s).name()).toList();
  }

  /**
   * What stands at this path: null where nothing does, and unknown below an unknown. A set has no
   * addresses, so a path that enters one gives the whole set.
   */
  public Value in(Value root) {
    Value value = root;
    for (Segment step : steps) {
      if (value.isUnknown() || value instanceof Value.SetOf) {
        break;
      } else if (step instanceof Name name) {
        value = value.get(name.name());
      } else if (step instanceof Key key) {
        value = value.get(key.key());
      } else if (step instanceof Index at
          && value instanceof Value.ListOf list
          && at.index() >= 0
          && at.index() < list.elements().size()) {
        value = list.elements().get((int) at.index());
      } else {
        return Value.NULL;
      }
    }
    return value;
  }

  /** As Terraform writes it: {@code rule[0].labels["team"]}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Segment step : steps) {
      if (step instanceof Name name) {
        text.append(text.isEmpty() ? "" : ".").append(name.name());
      } else if (step instanceof Key key) {
        text.append("[\"").append(key.key()).append("\"]");
      } else if (step instanceof Index at) {
        text.append('[').append(at.index()).append(']');
      }
    }
    return text.toString();
  }
}
