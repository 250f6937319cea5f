package dev.overbridge.diff;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    WHERE_UNSET
  }

  /** How likely a guess is to come true. */
  enum Risk {
    HIGH,
    MEDIUM,
    LOW
  }

  final Member member;
  final @Nullable PropertyPath path;
  final Set<Role> roles = EnumSet.noneOf(Role.class);
  private final String text;
  private final Map<String, Object> details = new LinkedHashMap<>();
  private DiffRule rule;
  private Level level;
  private Location location;
  private Reach reach;
  private @Nullable Risk risk;
  private @Nullable String remedy;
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

  /** Suggests a row of the table, with {@code true} for a null path. */
  SchemaChange row(String advice, RowKey key, @Nullable PropertyPath value) {
    String entry = key.key() + ": " + (value == null ? "true" : "[" + yaml(value.toString()) + "]");
    String row = JsonText.compact(member.token()) + ": {" + entry + "}";
    remedy = advice + " " + row;
    return detail("row", row);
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

  DiffRule rule() {
    return rule;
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

  Finding toFinding() {
    Finding finding =
        rule.rule()
            .finding(message())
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
    finding = urns == null ? finding : finding.withDetail(StackImpact.URNS, urns);
    return remedy == null ? finding : finding.withRemedy(remedy);
  }

  /** A rename is told of the token that programs and stacks know. */
  private String subject() {
    return details.containsKey("renamedTo") && path == null ? member.oldToken() : member.token();
  }

  private String message() {
    int touched = urns == null ? 0 : urns.size();
    if (rule == DiffRule.PERMANENT_DIFF_CONFIRMED) {
      return "The server filled this input in for "
          + Words.count(touched, "resource")
          + " of the stack whose program leaves it unset, so "
          + (replacing
              ? "every update will replace the resource."
              : "every preview will show a diff.");
    }
    String sentence = roles.isEmpty() ? text : "The " + noun() + " " + text;
    return touched == 0
        ? sentence
        : sentence + " This touches " + Words.count(touched, "resource") + " of the stack.";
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

  private static String yaml(String path) {
    boolean plain = path.matches("[A-Za-z_][\\w.]*") && !path.matches("(?i)true|false|null");
    return plain ? path : JsonText.compact(path);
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
