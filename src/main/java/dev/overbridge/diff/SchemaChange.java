package dev.overbridge.diff;

import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Fix;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finding in the making: a rule fills it in, and a stack may add to it. */
final class SchemaChange implements Comparable<SchemaChange> {
  /** Which resources of the member's type a change concerns. */
  enum Reach {
    ALL,
    /** Those that still have the old token. */
    OLD_TOKEN,
    /** Those that have a value at the path, in the roles that were reported. */
    WHERE_SET,
    /** Those whose program leaves the path unset. */
    WHERE_UNSET,
    /** Those that have the path in neither their program nor their state. */
    WHERE_STATE_LACKS
  }

  /** How likely a guess is to come true. */
  enum Risk {
    HIGH,
    MEDIUM,
    LOW
  }

  /** A row with more paths than this is too long to read in a message. */
  private static final int PATHS_IN_A_REMEDY = 8;

  final Member member;
  final @Nullable PropertyPath path;
  final Set<Role> roles = EnumSet.noneOf(Role.class);

  /** What the schema says of the property, which tells it from others of its name. */
  String description = "";

  /** The state version that live resources must be below to be concerned. */
  long belowStateVersion = Long.MAX_VALUE;

  private final List<SchemaChange> repeats = new ArrayList<>();
  private final List<SchemaChange> fields = new ArrayList<>();
  private boolean repeatsFurther;
  private final String text;
  private final Map<String, Object> details = new LinkedHashMap<>();
  private DiffRule rule;
  private Level level;
  private Location location;
  private Reach reach;
  private @Nullable Risk risk;
  private @Nullable String remedy;
  private @Nullable Fix fix;
  private @Nullable RowKey rowKey;
  private @Nullable PropertyPath rowPath;
  private @Nullable Object rowValue;
  private @Nullable List<String> urns;
  private boolean confirmable;
  private boolean replacing;
  private @Nullable String harmlessValue;

  SchemaChange(
      DiffRule rule, Member member, @Nullable PropertyPath path, String text, Location at) {
    this.rule = rule;
    this.level = rule.rule().level();
    this.member = member;
    this.path = path;
    this.text = text;
    this.location = at;
    this.reach = path == null ? Reach.ALL : Reach.WHERE_SET;
  }

  SchemaChange level(Level level) {
    this.level = level;
    return this;
  }

  SchemaChange at(Location location) {
    this.location = location;
    return this;
  }

  SchemaChange reach(Reach reach) {
    this.reach = reach;
    return this;
  }

  /** Ranks a guess. An unlikely one is a note. */
  SchemaChange risk(Risk risk) {
    this.risk = risk;
    return risk == Risk.LOW ? level(Level.NOTE) : this;
  }

  SchemaChange detail(String key, Object value) {
    details.put(key, value);
    return this;
  }

  SchemaChange remedy(String remedy) {
    this.remedy = remedy;
    return this;
  }

  SchemaChange fix(Fix fix) {
    this.fix = fix;
    return this;
  }

  /** Suggests a row of the table that lists a path. */
  SchemaChange row(String advice, RowKey key, @Nullable PropertyPath value) {
    rowKey = key;
    rowPath = value;
    return remedy(advice);
  }

  /** Suggests a row that gives a value to this change's path, or to the resource if it has none. */
  SchemaChange rowWithValue(String advice, RowKey key, Object value) {
    rowValue = value;
    return row(advice, key, path);
  }

  /**
   * Says that this is a permanent diff if the server fills the input in, which a stack can show.
   *
   * @param harmlessValue the default, which causes no diff, or null
   */
  SchemaChange unlessServerLeavesItUnset(@Nullable String harmlessValue) {
    this.confirmable = true;
    this.harmlessValue = harmlessValue;
    return reach(Reach.WHERE_UNSET);
  }

  /** Says whether such a diff replaces the resource. */
  SchemaChange replacing(boolean replacing) {
    this.replacing = replacing;
    return this;
  }

  void touches(List<String> urns) {
    this.urns = urns;
  }

  void confirm(List<String> urns) {
    detail("confirms", rule.rule().id());
    rule = DiffRule.PERMANENT_DIFF_CONFIRMED;
    level = Level.ERROR;
    risk = null;
    row("Add the row", RowKey.IGNORE_WHEN_UNSET, path);
    touches(urns);
  }

  /**
   * Merges in the same change of the same field at another path.
   *
   * @param further whether there may be more such paths than were listed
   */
  void recursAs(SchemaChange other, boolean further) {
    repeats.add(other);
    repeatsFurther = further;
  }

  /** Merges in the same change of a field inside this block. */
  void coversField(SchemaChange inner) {
    fields.add(inner);
  }

  /** Returns what two changes must have in common to be merged into one finding. */
  List<Object> verdict() {
    return List.of(member, rule, level, rank(), text, replacing);
  }

  /** Returns the URNs that it touches, at any of its paths. */
  Set<String> touched() {
    Set<String> touched = new LinkedHashSet<>();
    for (SchemaChange each : atEveryPath()) {
      touched.addAll(each.urns == null ? List.of() : each.urns);
    }
    return touched;
  }

  private List<SchemaChange> atEveryPath() {
    List<SchemaChange> all = new ArrayList<>(List.of(this));
    all.addAll(repeats);
    all.addAll(fields);
    return all;
  }

  DiffRule rule() {
    return rule;
  }

  Level level() {
    return level;
  }

  Reach reach() {
    return reach;
  }

  VersionBump step() {
    return rule.step(level);
  }

  boolean isConfirmable() {
    return confirmable;
  }

  @Nullable String harmlessValue() {
    return harmlessValue;
  }

  /** Leaves out the remedy, which is slow to write and plays no part in accepting a finding. */
  Finding withoutRemedy() {
    List<SchemaChange> all = atEveryPath();
    Set<String> touched = touched();
    List<String> paths = new ArrayList<>();
    for (SchemaChange each : all) {
      paths.add(String.valueOf(each.path));
    }
    Finding finding =
        rule.rule()
            .finding(message(touched.size()))
            .withLevel(level)
            .on(subject(), path == null ? null : path.toString())
            .at(location)
            .withDetail("category", rule.group().id)
            .withDetail("bump", step().label());
    if (risk != null) {
      finding = finding.withDetail("risk", risk.name().toLowerCase(Locale.ROOT));
    }
    for (Map.Entry<String, Object> detail : details.entrySet()) {
      finding = finding.withDetail(detail.getKey(), detail.getValue());
    }
    finding = all.size() == 1 ? finding : finding.withDetail("paths", paths);
    return urns == null ? finding : finding.withUrns(List.copyOf(touched));
  }

  Finding toFinding(Behaviour provider) {
    Finding finding = withoutRemedy();
    if (rowKey != null && remedy != null) {
      List<PropertyPath> listed =
          atEveryPath().stream().map(each -> each.rowPath).filter(Objects::nonNull).toList();
      Fix row =
          new Advice(provider.of(member.token()))
              .addRow(remedy, rowKey, rowContents(rowKey, listed));
      return listed.size() > PATHS_IN_A_REMEDY
          ? finding.withRemedy(remedy + " that --format json gives under row.").withRow(row.row())
          : row.on(finding);
    }
    return fix != null ? fix.on(finding) : remedy == null ? finding : finding.withRemedy(remedy);
  }

  private Object rowContents(RowKey key, List<PropertyPath> listed) {
    if (key.form() != RowKey.Form.VALUES) {
      return key == RowKey.ALIASES ? List.of(Objects.requireNonNull(rowValue)) : listed;
    }
    Map<PropertyPath, Object> values = new LinkedHashMap<>();
    for (SchemaChange each : atEveryPath()) {
      if (each.rowPath != null && each.rowValue != null) {
        values.put(each.rowPath, each.rowValue);
      }
    }
    return values;
  }

  /** A rename is reported under the old token, which is the one that programs and stacks have. */
  private String subject() {
    return switch (rule) {
      case PACKAGE_RENAMED, RESOURCE_RENAMED, RESOURCE_ALIASED, FUNCTION_RENAMED, TYPE_RENAMED ->
          member.oldToken();
      default -> member.token();
    };
  }

  private String message(int touched) {
    if (rule == DiffRule.PERMANENT_DIFF_CONFIRMED) {
      return "The server filled this input in for "
          + Words.count(touched, "resource")
          + " of the stack whose program leaves it unset, so "
          + (replacing
              ? "every update will replace the resource."
              : "every preview will show a diff.")
          + extent();
    }
    String sentence = (roles.isEmpty() ? text : "The " + noun() + " " + text) + extent();
    return touched == 0
        ? sentence
        : sentence + " This touches " + Words.count(touched, "resource") + " of the stack.";
  }

  private String extent() {
    String recurs =
        repeats.isEmpty()
            ? ""
            : " The same field is at "
                + (repeats.size() + 1)
                + (repeatsFurther ? " or more" : "")
                + " paths.";
    return fields.isEmpty()
        ? recurs
        : recurs + " The same goes for " + Words.count(fields.size(), "field") + " inside it.";
  }

  private String noun() {
    if (member.kind() == Member.Kind.PROVIDER) {
      return "provider setting";
    }
    boolean input = roles.contains(Role.INPUT);
    boolean output = roles.contains(Role.OUTPUT);
    if (member.kind() == Member.Kind.TYPE || (input && output)) {
      return "property";
    }
    return input ? "input" : output ? "output" : "argument of get";
  }

  /** Worst first, and by name within that, so that the order of the files does not matter. */
  @Override
  public int compareTo(SchemaChange other) {
    int order = level.compareTo(other.level);
    order = order != 0 ? order : rule.compareTo(other.rule);
    order = order != 0 ? order : rank().compareTo(other.rank());
    order = order != 0 ? order : subject().compareTo(other.subject());
    order = order != 0 ? order : String.valueOf(path).compareTo(String.valueOf(other.path));
    return order != 0 ? order : text.compareTo(other.text);
  }

  private Risk rank() {
    return risk == null ? Risk.HIGH : risk;
  }
}
