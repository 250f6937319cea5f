package dev.overbridge;

import dev.overbridge.advice.RowYaml;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.RowKey;
import dev.overbridge.table.Scalars;
import dev.overbridge.table.WrittenRow;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Table} says of one resource, or of those that a glob fits.
 *
 * <p>It is immutable: each {@code with} method returns a new row. Paths and tokens add up, and any
 * other value takes the place of the earlier one. A malformed path or value throws {@link
 * BadInputException} at once. Whether a provider has the resource and the paths shows when a
 * request runs.
 */
public final class Row {
  /** Which changes at a path replace. */
  public enum When {
    /** Any change. */
    ALWAYS,
    /** Some new element or value is there. */
    ADDED,
    /** Some old element or value is gone. */
    REMOVED
  }

  /**
   * An entry of {@code forceNew} or {@code replaceOnChanges}.
   *
   * @param path the input
   * @param when which of its changes replace
   */
  public record Trigger(String path, When when) {}

  /** When a replacement deletes first, which destroys the old object and whatever it holds. */
  public enum DeleteFirst {
    /** For every replacement. */
    ALWAYS,
    /** Only if the provider or the program asks for it, whatever a glob's row says. */
    NEVER,
    /** If the identity stays the same, or old and new agree on an exclusive entry. */
    CLASH
  }

  /** A way in which two spellings of a value count as equal. */
  public enum Comparison {
    /** Texts that differ in upper and lower case. */
    IGNORE_CASE,
    /** A text with and without a final dot. */
    IGNORE_TRAILING_DOT,
    /** Texts that are the same JSON. */
    JSON,
    /** Lists with the same elements. */
    UNORDERED,
    /** The same length of time, such as 24h, 1440m and 86400. */
    DURATION
  }

  final WrittenRow written;

  Row(WrittenRow written) {
    this.written = written;
  }

  /** Returns an empty row for a Terraform name, a Pulumi token, or a glob of either. */
  public static Row of(String name) {
    return new Row(WrittenRow.of(name, Map.of()));
  }

  /** Returns the name that it was given. */
  public String name() {
    return written.name();
  }

  /** Says why the row is there. */
  public Row withReason(String reason) {
    return new Row(
        new WrittenRow(name(), reason.strip(), written.location(), written.directives()));
  }

  /** Returns the reason, which may be empty. */
  public String reason() {
    return written.reason();
  }

  /** Sets all the inputs that name the remote object: none, if an account has only one. */
  public Row withIdentity(String... paths) {
    return with(RowKey.IDENTITY, List.of(paths));
  }

  /** Returns the paths of {@code identity}, or null if the row has none. */
  public @Nullable List<String> identity() {
    return written.of(RowKey.IDENTITY).isEmpty() ? null : paths(RowKey.IDENTITY);
  }

  /** Adds paths at which a change replaces the resource. */
  public Row withForceNew(String... paths) {
    return with(RowKey.FORCE_NEW, List.of(paths));
  }

  /** Adds a path to {@code forceNew}, for some of its changes. */
  public Row withForceNew(String path, When when) {
    return withTrigger(RowKey.FORCE_NEW, path, when);
  }

  /** Returns the entries of {@code forceNew}. */
  public List<Trigger> forceNew() {
    return triggers(RowKey.FORCE_NEW);
  }

  /** Adds paths that replace through the SDKs. Prefer {@link #withForceNew(String...)}. */
  public Row withReplaceOnChanges(String... paths) {
    return with(RowKey.REPLACE_ON_CHANGES, List.of(paths));
  }

  /** Adds a path to {@code replaceOnChanges}, for some of its changes. */
  public Row withReplaceOnChanges(String path, When when) {
    return withTrigger(RowKey.REPLACE_ON_CHANGES, path, when);
  }

  /** Returns the entries of {@code replaceOnChanges}. */
  public List<Trigger> replaceOnChanges() {
    return triggers(RowKey.REPLACE_ON_CHANGES);
  }

  /** Adds one thing that only one object can hold, as the paths that must all agree. */
  public Row withExclusive(String... paths) {
    return with(RowKey.EXCLUSIVE, List.of(List.of(paths)));
  }

  /** Returns the entries of {@code exclusive}. */
  public List<List<String>> exclusive() {
    return written.of(RowKey.EXCLUSIVE).stream()
        .map(entry -> texts(entry.paths().stream()))
        .toList();
  }

  /** Says when a replacement deletes first. It is the last resort, for a create that is refused. */
  public Row withDeleteBeforeReplace(DeleteFirst when) {
    return with(
        RowKey.DELETE_BEFORE_REPLACE,
        when == DeleteFirst.CLASH
            ? Map.of("when", Condition.CLASH.word())
            : when == DeleteFirst.ALWAYS);
  }

  /** Adds paths whose replacements delete first. */
  public Row withDeleteBeforeReplace(String... paths) {
    return with(RowKey.DELETE_BEFORE_REPLACE, List.of(paths));
  }

  /** Returns what {@code deleteBeforeReplace} says of the whole resource, or null. */
  public @Nullable DeleteFirst deleteBeforeReplace() {
    Directive whole = ofWholeResource(RowKey.DELETE_BEFORE_REPLACE);
    return whole == null ? null : DeleteFirst.valueOf(whole.condition().name());
  }

  /** Returns the paths of {@code deleteBeforeReplace}. */
  public List<String> deleteBeforeReplacePaths() {
    return paths(RowKey.DELETE_BEFORE_REPLACE);
  }

  /** Says whether a delete destroys something that the inputs cannot make again. */
  public Row withHoldsData(boolean holdsData) {
    return with(RowKey.HOLDS_DATA, holdsData);
  }

  /** Returns {@code holdsData}, or null if the row does not say. */
  public @Nullable Boolean holdsData() {
    return switchOf(RowKey.HOLDS_DATA);
  }

  /** Says whether the guard may call the provider's Read for this resource. */
  public Row withReadBack(boolean readBack) {
    return with(RowKey.READ_BACK, readBack);
  }

  /** Returns {@code readBack}, or null if the row does not say. */
  public @Nullable Boolean readBack() {
    return switchOf(RowKey.READ_BACK);
  }

  /** Adds a way in which the values at a path count as equal. */
  public Row withCompare(String path, Comparison way) {
    return with(RowKey.COMPARE, Map.of(path, Condition.valueOf(way.name()).word()));
  }

  /** Returns {@code compare} by path. */
  public Map<String, List<Comparison>> compare() {
    Map<String, List<Comparison>> ways = new LinkedHashMap<>();
    for (Directive entry : written.of(RowKey.COMPARE)) {
      ways.computeIfAbsent(entry.path().toString(), path -> new ArrayList<>())
          .add(Comparison.valueOf(entry.condition().name()));
    }
    ways.replaceAll((path, list) -> List.copyOf(list));
    return Collections.unmodifiableMap(ways);
  }

  /** Adds paths at which only the program's own edits count as a change. */
  public Row withIgnoreDrift(String... paths) {
    return with(RowKey.IGNORE_DRIFT, List.of(paths));
  }

  /** Returns the paths of {@code ignoreDrift}. */
  public List<String> ignoreDrift() {
    return paths(RowKey.IGNORE_DRIFT);
  }

  /** Adds paths that count only when the object is created. */
  public Row withCreateOnly(String... paths) {
    return with(RowKey.CREATE_ONLY, List.of(paths));
  }

  /** Returns the paths of {@code createOnly}. */
  public List<String> createOnly() {
    return paths(RowKey.CREATE_ONLY);
  }

  /** Adds paths that are ignored while the program leaves them unset. */
  public Row withIgnoreWhenUnset(String... paths) {
    return with(RowKey.IGNORE_WHEN_UNSET, List.of(paths));
  }

  /** Returns the paths of {@code ignoreWhenUnset}. */
  public List<String> ignoreWhenUnset() {
    return paths(RowKey.IGNORE_WHEN_UNSET);
  }

  /** Adds paths whose values are secret. */
  public Row withSecret(String... paths) {
    return with(RowKey.SECRET, List.of(paths));
  }

  /** Returns the paths of {@code secret}. */
  public List<String> secret() {
    return paths(RowKey.SECRET);
  }

  /** Sets the text that a new resource gets where the program gives none. */
  public Row withDefault(String path, String value) {
    return with(RowKey.DEFAULT, Map.of(path, value));
  }

  /** Sets the switch that a new resource gets where the program gives none. */
  public Row withDefault(String path, boolean value) {
    return with(RowKey.DEFAULT, Map.of(path, value));
  }

  /** Sets the number that a new resource gets where the program gives none. */
  public Row withDefault(String path, Number value) {
    return with(RowKey.DEFAULT, Map.of(path, decimal(value)));
  }

  /** Returns {@code default} by path. Each value is a String, a Boolean or a BigDecimal. */
  public Map<String, Object> defaults() {
    return values(RowKey.DEFAULT, Object.class);
  }

  /** Sets the text that a state which lacks the value is taken to hold. */
  public Row withStateDefault(String path, String value) {
    return with(RowKey.STATE_DEFAULT, Map.of(path, value));
  }

  /** Sets the switch that a state which lacks the value is taken to hold. */
  public Row withStateDefault(String path, boolean value) {
    return with(RowKey.STATE_DEFAULT, Map.of(path, value));
  }

  /** Sets the number that a state which lacks the value is taken to hold. */
  public Row withStateDefault(String path, Number value) {
    return with(RowKey.STATE_DEFAULT, Map.of(path, decimal(value)));
  }

  /** Returns {@code stateDefault} by path. Each value is a String, a Boolean or a BigDecimal. */
  public Map<String, Object> stateDefaults() {
    return values(RowKey.STATE_DEFAULT, Object.class);
  }

  /** Adds earlier tokens of the resource. */
  public Row withAliases(String... tokens) {
    return with(RowKey.ALIASES, List.of(tokens));
  }

  /** Returns the tokens of {@code aliases}. */
  public List<String> aliases() {
    return texts(written.of(RowKey.ALIASES).stream().map(Directive::givenValue));
  }

  /** Deprecates the whole resource. */
  public Row withDeprecated(String message) {
    return with(RowKey.DEPRECATED, message);
  }

  /** Deprecates one property. */
  public Row withDeprecated(String path, String message) {
    return with(RowKey.DEPRECATED, Map.of(path, message));
  }

  /** Returns the message that deprecates the whole resource, or null. */
  public @Nullable String deprecated() {
    Directive whole = ofWholeResource(RowKey.DEPRECATED);
    return whole == null ? null : whole.givenValue().toString();
  }

  /** Returns the messages that deprecate properties, by path. */
  public Map<String, String> deprecatedPaths() {
    return values(RowKey.DEPRECATED, String.class);
  }

  /** Sets a property's name in C#. */
  public Row withCsharpName(String path, String name) {
    return with(RowKey.CSHARP_NAME, Map.of(path, name));
  }

  /** Returns {@code csharpName} by path. */
  public Map<String, String> csharpNames() {
    return values(RowKey.CSHARP_NAME, String.class);
  }

  private Row with(RowKey key, Object value) {
    return new Row(written.and(WrittenRow.of(name(), Map.of(key.key(), value))));
  }

  private Row withTrigger(RowKey key, String path, When when) {
    return with(
        key,
        when == When.ALWAYS
            ? path
            : Map.of("path", path, "when", Condition.valueOf(when.name()).word()));
  }

  private BigDecimal decimal(Number value) {
    BigDecimal number = Scalars.number(value.toString());
    if (number == null) {
      throw new BadInputException(
          Location.of(name()), "A table cannot hold the number " + value + ".");
    }
    return number;
  }

  private List<String> paths(RowKey key) {
    return texts(written.of(key).stream().flatMap(entry -> entry.paths().stream()));
  }

  private static List<String> texts(Stream<?> values) {
    return values.map(Object::toString).toList();
  }

  private List<Trigger> triggers(RowKey key) {
    return written.of(key).stream()
        .map(entry -> new Trigger(entry.path().toString(), When.valueOf(entry.condition().name())))
        .toList();
  }

  private @Nullable Directive ofWholeResource(RowKey key) {
    return written.of(key).stream()
        .filter(entry -> entry.paths().isEmpty())
        .findFirst()
        .orElse(null);
  }

  private @Nullable Boolean switchOf(RowKey key) {
    Directive entry = ofWholeResource(key);
    return entry == null ? null : entry.condition() == Condition.ALWAYS;
  }

  private <T> Map<String, T> values(RowKey key, Class<T> type) {
    Map<String, T> values = new LinkedHashMap<>();
    for (Directive entry : written.of(key)) {
      if (!entry.paths().isEmpty()) {
        values.put(entry.path().toString(), type.cast(plain(entry.givenValue())));
      }
    }
    return Collections.unmodifiableMap(values);
  }

  /** Twenty is held as 2E+1, which is not equal to the 20 that a caller would write. */
  private static Object plain(Object value) {
    return value instanceof BigDecimal number ? new BigDecimal(number.toPlainString()) : value;
  }

  /** Returns its reason and its keys, as JSON values. */
  Map<String, Object> entries() {
    Map<String, Object> entries =
        new LinkedHashMap<>(reason().isEmpty() ? Map.of() : Map.of("reason", reason()));
    entries.putAll(written.keys());
    return entries;
  }

  /** Two rows are equal if they have the same name, reason and keys, wherever they were written. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row that
        && name().equals(that.name())
        && entries().equals(that.entries());
  }

  @Override
  public int hashCode() {
    return Objects.hash(name(), entries());
  }

  /** Returns the row as one line of YAML. */
  @Override
  public String toString() {
    return RowYaml.entry(name(), entries());
  }
}
