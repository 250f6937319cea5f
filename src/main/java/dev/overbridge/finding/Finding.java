package dev.overbridge.finding;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that a command found. Immutable: {@link Rule#finding} makes one, and the methods that
 * take an argument return a copy.
 */
public final class Finding {
  private static final Set<String> OWN_KEYS =
      Set.of("rule", "level", "resource", "path", "message", "remedy", "location");

  private final Rule rule;
  private final String message;
  private Level level;
  private @Nullable String resource;
  private @Nullable String path;
  private @Nullable String remedy;
  private Location location = Location.NONE;
  private String name = "";
  private String row = "";
  private List<String> urns = List.of();
  private Map<String, Object> details = Map.of();

  Finding(Rule rule, String message) {
    this.rule = rule;
    this.message = message;
    this.level = rule.level();
  }

  /** Returns the rule that found this. */
  public Rule rule() {
    return rule;
  }

  /** Returns the level, which may differ from the rule's. */
  public Level level() {
    return level;
  }

  /** Returns the Pulumi token concerned, or null. */
  public @Nullable String resource() {
    return resource;
  }

  /** Returns the property path concerned, in Pulumi's spelling, or null. */
  public @Nullable String path() {
    return path;
  }

  /** Returns the URN or Terraform address of the one resource concerned, or an empty text. */
  public String name() {
    return name;
  }

  /** Returns the URNs of a stack's resources that are concerned. */
  public List<String> urns() {
    return urns;
  }

  /** Returns what was found, as plain text. */
  public String message() {
    return message;
  }

  /** Returns what to do about this very finding, as plain text, or null. */
  public @Nullable String remedy() {
    return remedy;
  }

  /** Returns the row that the remedy advises, as one line of YAML, or an empty text. */
  public String row() {
    return row;
  }

  /** Returns where it was found, or {@link Location#NONE}. */
  public Location location() {
    return location;
  }

  /** Returns this finding's further JSON keys: strings, numbers, booleans, lists and maps. */
  public Map<String, Object> details() {
    return details;
  }

  /** Returns a copy at another level. */
  public Finding withLevel(Level level) {
    Finding copy = copy(message);
    copy.level = level;
    return copy;
  }

  /** Returns a copy with another message. */
  public Finding withMessage(String message) {
    return copy(message);
  }

  /** Returns a copy about a token and, unless null, a path in it. */
  public Finding on(String resource, @Nullable String path) {
    Finding copy = copy(message);
    copy.resource = resource;
    copy.path = path;
    return copy;
  }

  /** Returns a copy about one resource, by its URN or its Terraform address. */
  public Finding named(String name) {
    Finding copy = withDetail("name", name);
    copy.name = name;
    copy.urns = name.startsWith("urn:") ? List.of(name) : List.of();
    return copy;
  }

  /** Returns a copy about several resources of a stack. */
  public Finding withUrns(List<String> urns) {
    List<String> listed = List.copyOf(urns);
    Finding copy = withDetail("urns", listed);
    copy.urns = listed;
    return copy;
  }

  /** Returns a copy at a place. */
  public Finding at(Location location) {
    Finding copy = copy(message);
    copy.location = location;
    return copy;
  }

  /** Returns a copy with a remedy. */
  public Finding withRemedy(String remedy) {
    Finding copy = copy(message);
    copy.remedy = remedy;
    return copy;
  }

  /** Returns a copy that advises a row of the table, given as one line of YAML. */
  public Finding withRow(String row) {
    Finding copy = withDetail("row", row);
    copy.row = row;
    return copy;
  }

  /** Returns a copy with one more JSON key, which must not be one that every finding has. */
  public Finding withDetail(String key, Object value) {
    if (OWN_KEYS.contains(key)) {
      throw new IllegalArgumentException("reserved key: " + key);
    }
    Map<String, Object> more = new LinkedHashMap<>(details);
    more.put(key, value);
    Finding copy = copy(message);
    copy.details = Collections.unmodifiableMap(more);
    return copy;
  }

  private Finding copy(String message) {
    Finding copy = new Finding(rule, message);
    copy.level = level;
    copy.resource = resource;
    copy.path = path;
    copy.remedy = remedy;
    copy.location = location;
    copy.name = name;
    copy.row = row;
    copy.urns = urns;
    copy.details = details;
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Finding that
        && rule.id().equals(that.rule.id())
        && level == that.level
        && message.equals(that.message)
        && Objects.equals(resource, that.resource)
        && Objects.equals(path, that.path)
        && Objects.equals(remedy, that.remedy)
        && location.equals(that.location)
        && details.equals(that.details);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rule.id(), message, resource, path, location.line());
  }

  @Override
  public String toString() {
    String place = location.isKnown() ? location + ": " : "";
    return place + level.label() + ": " + message + " [" + rule.id() + "]";
  }
}
