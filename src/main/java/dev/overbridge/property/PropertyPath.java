package dev.overbridge.property;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A path into a resource's properties, in the engine's syntax: {@code a.b}, {@code a[0]}, {@code
 * a["key.with.dot"]}, {@code a[*].b} and {@code a.*}. A table may also select elements, as in
 * {@code a[name=x].b}. Immutable, and ordered by its text.
 */
public final class PropertyPath implements Comparable<PropertyPath> {
  /** The path with no steps. */
  public static final PropertyPath ROOT = new PropertyPath(List.of(), "", Set.of());

  /** What a step selects. */
  public enum Kind {
    /** A property, or one key of a map. */
    KEY,
    /** One element of a list. */
    INDEX,
    /** Every element of a list or set. */
    EACH_ELEMENT,
    /** Every value of a map. */
    EACH_KEY
  }

  /**
   * One step. {@code key} and {@code value} are empty and {@code index} is -1 unless the kind calls
   * for them. A selector is an {@code EACH_ELEMENT} whose key names a field of the elements.
   */
  public record Step(Kind kind, String key, int index, String value) {
    public Step(Kind kind, String key, int index) {
      this(kind, key, index, "");
    }

    public boolean isSelector() {
      return kind == Kind.EACH_ELEMENT && !key.isEmpty();
    }

    /** Returns whether an element is known to be among those that this step leads to. */
    public boolean admits(JsonNode element) {
      return !isSelector() || value.equals(Values.spelled(Values.field(element, key)));
    }

    private boolean excludes(Step other) {
      return isSelector()
          && other.isSelector()
          && key.equals(other.key)
          && !value.equals(other.value);
    }

    public boolean isWildcard() {
      return kind == Kind.EACH_ELEMENT || kind == Kind.EACH_KEY;
    }

    /** Returns whether it leads to a field or a map's entry of that name. */
    public boolean selects(String name) {
      return kind == Kind.EACH_KEY || (kind == Kind.KEY && key.equals(name));
    }

    // A record's own equals and hashCode are slow to link, and most commands need these.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step that
          && kind == that.kind
          && index == that.index
          && key.equals(that.key)
          && value.equals(that.value);
    }

    @Override
    public int hashCode() {
      return 31 * key.hashCode() + index;
    }
  }

  private final List<Step> steps;
  private final String text;

  private final Set<Integer> mapKeys;

  private PropertyPath(List<Step> steps, String text, Set<Integer> mapKeys) {
    this.mapKeys = mapKeys;
    this.steps = steps;
    this.text = text;
  }

  /** Returns the path of a top-level property. */
  public static PropertyPath of(String name) {
    return ROOT.key(name);
  }

  public static PropertyPath parse(String text) throws PathException {
    return new PathParser(text).parse();
  }

  /** Reads a path as the engine does, which knows no selectors. */
  public static @Nullable PropertyPath parseOrNull(String text) {
    try {
      PropertyPath path = parse(text);
      return path.hasSelector() ? null : path;
    } catch (PathException e) {
      return null;
    }
  }

  /** Reads the paths of a resource option. As the engine does, it passes over a malformed one. */
  public static List<PropertyPath> parseAll(Collection<String> texts) {
    List<PropertyPath> paths = new ArrayList<>();
    for (String text : texts) {
      PropertyPath path = parseOrNull(text);
      if (path != null) {
        paths.add(path);
      }
    }
    return paths;
  }

  public PropertyPath key(String key) {
    return then(new Step(Kind.KEY, key, -1));
  }

  /** Like {@link #key}, for a key that is known to be a map's and not a block's field. */
  public PropertyPath mapKey(String key) {
    Set<Integer> positions = new HashSet<>(mapKeys);
    positions.add(steps.size());
    PropertyPath path = key(key);
    return new PropertyPath(path.steps, path.text, positions);
  }

  /** Returns whether a step is known to be a map's key. The text of a path does not say. */
  public boolean isMapKey(int position) {
    return mapKeys.contains(position);
  }

  /** Returns whether a step names a field of a block, as far as is known. */
  public boolean isField(int position) {
    return steps.get(position).kind() == Kind.KEY && !isMapKey(position);
  }

  public PropertyPath index(int index) {
    return then(new Step(Kind.INDEX, "", index));
  }

  public PropertyPath eachElement() {
    return then(new Step(Kind.EACH_ELEMENT, "", -1));
  }

  /** Returns the path of the elements in which a field has a value. */
  public PropertyPath where(String field, String value) {
    return then(new Step(Kind.EACH_ELEMENT, field, -1, value));
  }

  public boolean hasSelector() {
    for (Step step : steps) {
      if (step.isSelector()) {
        return true;
      }
    }
    return false;
  }

  /** Turns {@code rules[name=web].port} into {@code rules[*].port}. */
  public PropertyPath withoutSelectors() {
    PropertyPath wide = ROOT;
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      wide =
          step.isSelector()
              ? wide.eachElement()
              : isMapKey(i) ? wide.mapKey(step.key()) : wide.then(step);
    }
    return wide;
  }

  public PropertyPath eachKey() {
    return then(new Step(Kind.EACH_KEY, "", -1));
  }

  public PropertyPath then(Step step) {
    return then(List.of(step));
  }

  public PropertyPath then(List<Step> rest) {
    List<Step> longer = new ArrayList<>(steps);
    StringBuilder spelled = new StringBuilder(text);
    for (Step step : rest) {
      spelled.append(spell(step, longer.isEmpty()));
      longer.add(step);
    }
    return new PropertyPath(List.copyOf(longer), spelled.toString(), mapKeys);
  }

  public List<Step> steps() {
    return steps;
  }

  /** Returns the name of the top-level property. */
  public String topLevel() {
    return steps.get(0).key();
  }

  public boolean isTopLevel() {
    return steps.size() == 1;
  }

  /** Returns the first {@code count} steps. */
  public PropertyPath prefix(int count) {
    PropertyPath path = ROOT;
    for (int i = 0; i < count; i++) {
      path = isMapKey(i) ? path.mapKey(steps.get(i).key()) : path.then(steps.get(i));
    }
    return path;
  }

  /** Turns {@code rules[*]} into {@code rules} and {@code tags.*} into {@code tags}. */
  public PropertyPath withoutTrailingWildcards() {
    int size = steps.size();
    return size > 1 && steps.get(size - 1).isWildcard() && !steps.get(size - 1).isSelector()
        ? prefix(size - 1).withoutTrailingWildcards()
        : this;
  }

  /** Turns {@code rules[*]} into {@code rules}, and leaves {@code tags.*} as it is. */
  public PropertyPath withoutTrailingElements() {
    int size = steps.size();
    return size > 1
            && steps.get(size - 1).kind() == Kind.EACH_ELEMENT
            && !steps.get(size - 1).isSelector()
        ? prefix(size - 1).withoutTrailingElements()
        : this;
  }

  /** Returns whether {@code other} is this path or lies under it. A wildcard here is any step. */
  public boolean contains(PropertyPath other) {
    if (other.steps.size() < steps.size()) {
      return false;
    }
    for (int i = 0; i < steps.size(); i++) {
      Step mine = steps.get(i);
      if (!mine.equals(other.steps.get(i)) && (!mine.isWildcard() || mine.isSelector())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether two paths meet: they are equal, or one lies inside the other. */
  public boolean overlaps(PropertyPath other) {
    for (int i = 0; i < Math.min(steps.size(), other.steps.size()); i++) {
      Step mine = steps.get(i);
      Step theirs = other.steps.get(i);
      if (mine.excludes(theirs)
          || (!mine.equals(theirs) && !mine.isWildcard() && !theirs.isWildcard())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether this path is {@code other} or lies inside it. Either may have wildcards. */
  public boolean isWithin(PropertyPath other) {
    return steps.size() >= other.steps.size() && overlaps(other);
  }

  /** Returns this path with a wildcard for each index. */
  public PropertyPath anyIndex() {
    PropertyPath wide = ROOT;
    for (Step step : steps) {
      wide = step.kind() == Kind.INDEX ? wide.eachElement() : wide.then(step);
    }
    return wide;
  }

  private static String spell(Step step, boolean first) {
    String dot = first ? "" : ".";
    return switch (step.kind()) {
      case INDEX -> "[" + step.index() + "]";
      case EACH_ELEMENT ->
          step.isSelector()
              ? "["
                  + step.key()
                  + "="
                  + (step.value().matches("[\\w.:/@-]+") ? step.value() : quoted(step.value()))
                  + "]"
              : "[*]";
      case EACH_KEY -> dot + "*";
      case KEY -> needsQuotes(step.key()) ? "[" + quoted(step.key()) + "]" : dot + step.key();
    };
  }

  private static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }

  private static boolean needsQuotes(String key) {
    for (int i = 0; i < key.length(); i++) {
      if (key.charAt(i) <= ' ' || ".[]\"*\\".indexOf(key.charAt(i)) >= 0) {
        return true;
      }
    }
    return key.isEmpty();
  }

  @Override
  public int compareTo(PropertyPath other) {
    return text.compareTo(other.text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PropertyPath that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
