package dev.overbridge.plan.value;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The type of a value in Pulumi's spelling, with what is known of its Terraform side. Fields are
 * worked out when first asked for, since types can be recursive or vast.
 */
public final class Layout implements Values.Sets {
  /** The layout of a value of which nothing is known. */
  public static final Layout ANY = of(Kind.ANY, null);

  /** What a value is. */
  public enum Kind {
    STRING,
    NUMBER,
    BOOLEAN,
    LIST,
    SET,
    /** A list or a set: a Pulumi schema does not say which. */
    ARRAY,
    MAP,
    OBJECT,
    ANY
  }

  private final Kind kind;
  private final @Nullable Layout element;
  private final Supplier<Map<String, LayoutField>> fieldSource;
  private final UnaryOperator<String> pulumiNames;
  private @Nullable Map<String, LayoutField> fields;

  private Layout(
      Kind kind,
      @Nullable Layout element,
      Supplier<Map<String, LayoutField>> fieldSource,
      UnaryOperator<String> pulumiNames) {
    this.kind = kind;
    this.element = element;
    this.fieldSource = fieldSource;
    this.pulumiNames = pulumiNames;
  }

  public static Layout of(Kind kind, @Nullable Layout element) {
    return new Layout(kind, element, Map::of, UnaryOperator.identity());
  }

  /** Returns an object's layout. {@code pulumiNames} translates Terraform's name of a field. */
  public static Layout object(
      Supplier<Map<String, LayoutField>> fields, UnaryOperator<String> pulumiNames) {
    return new Layout(Kind.OBJECT, null, fields, pulumiNames);
  }

  public Kind kind() {
    return kind;
  }

  public boolean isArray() {
    return kind == Kind.LIST || kind == Kind.SET || kind == Kind.ARRAY;
  }

  @Override
  public boolean isSet() {
    return kind == Kind.SET;
  }

  /** Returns the layout of a collection's values. */
  @Override
  public Layout element() {
    return element == null ? ANY : element;
  }

  /** Returns an object's fields by their Pulumi names. */
  public Map<String, LayoutField> fields() {
    if (fields == null) {
      fields = fieldSource.get();
    }
    return fields;
  }

  public @Nullable LayoutField field(String name) {
    return kind == Kind.OBJECT ? fields().get(name) : null;
  }

  /** Returns the Pulumi name of an object's field. A map's key stays as it is. */
  public String pulumiName(String terraformName) {
    return pulumiNames.apply(terraformName);
  }

  /** Returns the layout of an object's field, or of a map's entry. */
  @Override
  public Layout at(String key) {
    LayoutField field = field(key);
    return field != null ? field.layout() : kind == Kind.MAP ? element() : ANY;
  }

  public Layout at(PropertyPath.Step step) {
    return step.kind() == PropertyPath.Kind.KEY ? at(step.key()) : element();
  }

  public Layout at(PropertyPath path) {
    Layout layout = this;
    for (PropertyPath.Step step : path.steps()) {
      layout = layout.at(step);
    }
    return layout;
  }
}
