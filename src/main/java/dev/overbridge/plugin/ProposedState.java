package dev.overbridge.plugin;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.NestedBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Terraform's first guess at a resource's next state, which a provider then refines: the
 * configuration, with the prior value of each computed attribute that it leaves unset.
 */
public final class ProposedState {
  private ProposedState() {}

  /** The proposed state for a configuration. The prior state is null for a new resource. */
  public static Value of(Block block, Value prior, Value config) {
    if (!(config instanceof Value.MapOf)) {
      return config;
    }
    Map<String, Value> fields = new TreeMap<>();
    block
        .attributes()
        .forEach(
            (name, attribute) ->
                fields.put(name, ofAttribute(attribute, prior.get(name), config.get(name))));
    block
        .blocks()
        .forEach(
            (name, nested) ->
                fields.put(name, ofNested(nested, prior.get(name), config.get(name))));
    return Value.of(fields);
  }

  private static Value ofAttribute(Attribute attribute, Value prior, Value config) {
    NestedBlock nested = attribute.nested();
    if (attribute.writeOnly()) {
      return Value.NULL;
    } else if (attribute.computed() && config.isNull()) {
      // A prior value that only a configuration can have made was removed, not left to the
      // provider.
      boolean removed = attribute.optional() && nested != null && wasConfigured(nested, prior);
      return removed ? Value.NULL : prior;
    }
    return nested == null ? config : ofNested(nested, prior, config);
  }

  private static boolean wasConfigured(NestedBlock nested, Value prior) {
    for (Value object : objects(nested, prior)) {
      for (Map.Entry<String, Attribute> field : nested.block().attributes().entrySet()) {
        Attribute attribute = field.getValue();
        Value value = object.get(field.getKey());
        NestedBlock deeper = attribute.nested();
        if (!value.isNull()
            && (!attribute.computed() || (deeper != null && wasConfigured(deeper, value)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Iterable<Value> objects(NestedBlock nested, Value value) {
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> List.of(value);
      case LIST, SET, MAP -> value.children();
    };
  }

  private static Value ofNested(NestedBlock nested, Value prior, Value config) {
    if (config.isNull() || config.isUnknown()) {
      return config;
    }
    Block block = nested.block();
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> of(block, prior, config);
      case LIST -> byPosition(block, List.copyOf(prior.children()), config);
      case SET -> byContent(block, new ArrayList<>(prior.children()), config);
      case MAP -> byKey(block, prior, config);
    };
  }

  private static Value byPosition(Block block, List<Value> prior, Value config) {
    List<Value> merged = new ArrayList<>();
    for (Value element : config.children()) {
      int at = merged.size();
      merged.add(of(block, at < prior.size() ? prior.get(at) : Value.NULL, element));
    }
    return new Value.ListOf(merged);
  }

  private static Value byKey(Block block, Value prior, Value config) {
    Map<String, Value> merged = new TreeMap<>();
    if (config instanceof Value.MapOf map) {
      map.entries().forEach((key, element) -> merged.put(key, of(block, prior.get(key), element)));
    }
    return Value.of(merged);
  }

  /** An element continues the first unclaimed prior element that its configuration would keep. */
  private static Value byContent(Block block, List<Value> unclaimed, Value config) {
    List<Value> merged = new ArrayList<>();
    for (Value element : config.children()) {
      Value match =
          unclaimed.stream()
              .filter(old -> element.isWhollyKnown() && isSame(of(block, old, element), old))
              .findFirst()
              .orElse(Value.NULL);
      unclaimed.remove(match);
      merged.add(of(block, match, element));
    }
    return new Value.SetOf(merged);
  }

  private static boolean isSame(Value one, Value other) {
    return withoutUnset(one).equals(withoutUnset(other));
  }

  /** A block that was left out and one with no elements are the same, as they are when sent. */
  private static Value withoutUnset(Value value) {
    Value inner = value.mapChildren(ProposedState::withoutUnset);
    if (inner instanceof Value.MapOf map) {
      Map<String, Value> entries = new TreeMap<>(map.entries());
      entries.values().removeIf(v -> v.isNull() || v.equals(Value.list()) || v.equals(Value.set()));
      return Value.of(entries);
    }
    return inner;
  }
}
