package dev.overbridge.diff;

import dev.overbridge.advice.Advice;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rules of {@code diff}, in the order that findings of one level are shown. */
public enum DiffRule {
  VERSION_TOO_SMALL(
      Group.VERSION,
      Level.ERROR,
      "The step between --from and --to is smaller than the changes call for.",
      "Release under the version that the message names, or take the changes back."),

  INPUT_NOW_REPLACES(
      Group.LIVE,
      Level.ERROR,
      "A change to an existing input used to update the resource, and now replaces it.",
      "Release it as a major version, and run overbridge audit to see whether such a replacement would fail or erase the object."),
  DELETE_FIRST_LOST(
      Group.LIVE,
      Level.ERROR,
      "A replacement used to delete first and now creates first, which can erase the object.",
      Advice.FOR_A_CLASH),
  NEW_INPUT_REPLACES(
      Group.LIVE,
      Level.WARNING,
      "A new optional input replaces, so a default or a value from the server replaces live"
          + " resources.",
      "Preview the upgrade on a live stack. For a default, add a stateDefault row. If the server fills it in, add an ignoreWhenUnset row."),
  DEFAULT_CHANGED(
      Group.LIVE,
      Level.ERROR,
      "An input's default, or an environment variable that it comes from, is not what it was.",
      "Restore the default with a default row, or tell users to set the old value before they upgrade."),
  SECRET_LOST(
      Group.LIVE,
      Level.ERROR,
      "A property is no longer secret, so its value is stored and shown in plain text.",
      "Add a secret row for a resource's property. For any other, set Secret in the field's SchemaInfo."),
  STATE_VERSION_LOWERED(
      Group.LIVE,
      Level.ERROR,
      "A Terraform resource's schema version went down, so it cannot read the state of live ones.",
      "Keep to an upstream release that is no older than the last one."),
  STATE_VERSION_RAISED(
      Group.LIVE,
      Level.WARNING,
      "A Terraform resource's schema version went up, and Pulumi does not migrate the state of a resource that is unchanged.",
      Remedies.REFRESH),
  SUCCESSOR_INPUT_REPLACES(
      Group.LIVE,
      Level.WARNING,
      "A deprecation points to another input, and moving the value there can replace the resource.",
      "Keep the deprecated input on live resources until a preview of the move, after a refresh, shows no replacement."),
  NEW_OUTPUT_UPDATES(
      Group.LIVE,
      Level.WARNING,
      "A resource that cannot be updated has a new list, map or block as an output. That plans an update, which can fail.",
      Remedies.REFRESH),
  NEW_INPUT_DEFAULT(
      Group.LIVE,
      Level.WARNING,
      "A new optional input has a default, or may have one, which live resources would receive.",
      "Preview the upgrade on a live stack. If it changes resources that already behave so, add a stateDefault row."),
  DELETE_FIRST_ADDED(
      Group.LIVE,
      Level.WARNING,
      "A replacement now deletes first, which destroys the old object, its dependents and whatever they hold before the new one exists.",
      "Say so in the release notes."),
  IDENTITY_LOST(
      Group.LIVE,
      Level.ERROR,
      "A row's identity is gone, so the guard may miss that the delete after a create erases the new object.",
      "Restore the identity row and run overbridge apply, or accept the finding if the identity was wrong."),
  ROW_KEY_LOST(
      Group.LIVE,
      Level.WARNING,
      "A row lost a key or an entry, so the fault that it fixed may return.",
      "Restore it and run overbridge apply, unless upstream has fixed the fault."),
  ROW_KEY_ADDED(
      Group.LIVE,
      Level.NOTE,
      "A row gained a key or an entry, which changes what the provider does.",
      "Say so in the release notes."),
  ALIAS_REMOVED(
      Group.LIVE,
      Level.WARNING,
      "A resource lost an alias, so a stack that still has the old token replaces it.",
      "Keep the alias, with an aliases row."),
  REPLACE_UNKNOWN(
      Group.LIVE,
      Level.NOTE,
      "The schemas differ in willReplaceOnChanges, but one of them cannot show what replaces. It may be on the Plugin Framework, or older than that flag.",
      "Run overbridge probe on both upstream releases, and compare the results."),
  INPUT_NO_LONGER_REPLACES(
      Group.LIVE,
      Level.NOTE,
      VersionBump.MINOR,
      "A change to an input used to replace the resource, and now updates it.",
      "Check that upstream can update it in place, and say so in the release notes."),
  DOCUMENTED_DEFAULT_CHANGED(
      Group.LIVE,
      Level.NOTE,
      "An input's description names another default. Upstream's defaults show nowhere else.",
      "Check in upstream's source whether the default changed, or only its description."),

  PERMANENT_DIFF_CONFIRMED(
      Group.PERMANENT_DIFF,
      Level.ERROR,
      "The stack shows that the server fills in an input that the program leaves unset.",
      "Add an ignoreWhenUnset row for the input."),
  COMPUTED_LOST(
      Group.PERMANENT_DIFF,
      Level.WARNING,
      "An optional input is no longer computed, so a value from the server now shows as a diff.",
      "Add an ignoreWhenUnset row for the input."),
  IGNORE_WHEN_UNSET_LOST(
      Group.PERMANENT_DIFF,
      Level.WARNING,
      "An input is no longer ignored while unset, so its permanent diff may return.",
      "Restore the ignoreWhenUnset row, and run overbridge apply."),
  PERMANENT_DIFF_RISK(
      Group.PERMANENT_DIFF,
      Level.WARNING,
      "A new optional input is read back and is not computed, so a value from the server shows as"
          + " a diff for ever.",
      "If the server fills it in, add an ignoreWhenUnset row. To find out, pass a refreshed stack export as --stack."),
  ORDER_NOW_MATTERS(
      Group.PERMANENT_DIFF,
      Level.WARNING,
      "A Terraform set became a list, so a server that reorders its elements causes a diff.",
      "Preview the upgrade on a refreshed stack, and accept the finding if nothing changes."),

  PACKAGE_RENAMED(
      Group.PROGRAMS,
      Level.ERROR,
      "The two schemas are of packages with different names.",
      "Check that both are of the same provider."),
  RESOURCE_REMOVED(
      Group.PROGRAMS,
      Level.ERROR,
      "A resource is gone.",
      "Keep it, deprecated, until the next major version."),
  RESOURCE_RENAMED(
      Group.PROGRAMS,
      Level.ERROR,
      "A resource has another token, if only by letter case. Without an alias, live ones are"
          + " replaced.",
      "Use RenameResourceWithAlias, which keeps the old token and adds the alias."),
  RESOURCE_ALIASED(
      Group.PROGRAMS,
      Level.WARNING,
      VersionBump.MAJOR,
      "A resource has another token, and a row's aliases keeps live ones. Programs must still change.",
      "Release it as a major version, and give the new name in the release notes."),
  FUNCTION_REMOVED(
      Group.PROGRAMS,
      Level.ERROR,
      "A function is gone.",
      "Keep it, deprecated, until the next major version."),
  FUNCTION_RENAMED(
      Group.PROGRAMS,
      Level.ERROR,
      "A function has another token, if only by letter case.",
      "Use RenameDataSource, which keeps the old token."),
  FUNCTION_SIGNATURE_CHANGED(
      Group.PROGRAMS,
      Level.ERROR,
      "A function gained its first argument or lost its last, or takes or returns them otherwise.",
      "Release it as a major version."),
  PROPERTY_REMOVED(
      Group.PROGRAMS,
      Level.ERROR,
      "An input, an output or a provider setting is gone.",
      "Keep it, deprecated, until the next major version."),
  PROPERTY_RENAMED(
      Group.PROGRAMS,
      Level.ERROR,
      "A property has another name, if only by letter case.",
      "Set Name in the field's SchemaInfo to the old name."),
  MAX_ITEMS_ONE_CHANGED(
      Group.PROGRAMS,
      Level.ERROR,
      "A single value became a list of the same, or a list a single value.",
      "Set MaxItemsOne in the field's SchemaInfo to what it was."),
  TYPE_CHANGED(
      Group.PROGRAMS,
      Level.ERROR,
      "A property has another type.",
      "Set Type in the field's SchemaInfo to what it was, or release it as a major version."),
  INPUT_NOW_REQUIRED(
      Group.PROGRAMS,
      Level.ERROR,
      "An input is required that was optional, or was not there.",
      "Give it a Default in its SchemaInfo, or release it as a major version."),
  OUTPUT_NOW_OPTIONAL(
      Group.PROGRAMS,
      Level.ERROR,
      "An output is no longer always set, which changes its type in the SDKs.",
      "Release it as a major version."),
  ENUM_VALUE_REMOVED(
      Group.PROGRAMS,
      Level.ERROR,
      "An enum lost a value, or the value's constant has another name.",
      "Keep it, deprecated, until the next major version."),
  ITEM_LIMIT_TIGHTENED(
      Group.PROGRAMS,
      Level.ERROR,
      "A Terraform block allows fewer elements than it did, or needs more.",
      "Release it as a major version."),
  TYPE_REMOVED(
      Group.PROGRAMS,
      Level.ERROR,
      "A named type is gone, and no other finding accounts for it.",
      "Keep it in ExtraTypes until the next major version."),
  TYPE_RENAMED(
      Group.PROGRAMS,
      Level.ERROR,
      "A named type has another token, if only by letter case.",
      "Set TypeName in the field's SchemaInfo to the old name."),
  NEWLY_DEPRECATED(
      Group.PROGRAMS,
      Level.NOTE,
      VersionBump.MINOR,
      "A resource, a function or a property is now deprecated.",
      "Say in the release notes what takes its place.");

  /** What several rules advise. */
  static final class Remedies {
    /** A plain refresh would use the provider that the state names, which is the old one. */
    static final String REFRESH =
        "After the upgrade and before the first update, run pulumi refresh --run-program, and then preview.";

    private Remedies() {}
  }

  /** What a rule protects. */
  enum Group {
    VERSION("version"),
    LIVE("live-resources"),
    PERMANENT_DIFF("permanent-diff"),
    PROGRAMS("programs");

    final String id;

    Group(String id) {
      this.id = id;
    }
  }

  private final Group group;
  private final VersionBump step;

  @SuppressWarnings("ImmutableEnumChecker") // A record of strings and an enum.
  private final Rule rule;

  DiffRule(Group group, Level level, String purpose, String remedy) {
    this(group, level, stepOf(level), purpose, remedy);
  }

  DiffRule(Group group, Level level, VersionBump step, String purpose, String remedy) {
    this.group = group;
    this.step = step;
    this.rule = new Rule(name().toLowerCase(Locale.ROOT).replace('_', '-'), level, purpose, remedy);
  }

  public static List<Rule> all() {
    List<Rule> rules = new ArrayList<>();
    for (DiffRule value : values()) {
      rules.add(value.rule);
    }
    return List.copyOf(rules);
  }

  Rule rule() {
    return rule;
  }

  Group group() {
    return group;
  }

  /** Returns the least version step for a finding of this rule at a level. */
  VersionBump step(Level level) {
    return level == rule.level() ? step : stepOf(level);
  }

  private static VersionBump stepOf(Level level) {
    return level == Level.ERROR
        ? VersionBump.MAJOR
        : level == Level.WARNING ? VersionBump.MINOR : VersionBump.PATCH;
  }
}
