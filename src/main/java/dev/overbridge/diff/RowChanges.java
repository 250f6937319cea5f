package dev.overbridge.diff;

import dev.overbridge.advice.Advice;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.finding.Level;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rows that hold for one resource did before, and do now. */
final class RowChanges {
  private static final List<RowKey> PLAIN_KEYS =
      List.of(
          RowKey.EXCLUSIVE,
          RowKey.HOLDS_DATA,
          RowKey.READ_BACK,
          RowKey.COMPARE,
          RowKey.IGNORE_DRIFT,
          RowKey.CREATE_ONLY,
          RowKey.SECRET,
          RowKey.DEFAULT,
          RowKey.STATE_DEFAULT);

  private final Upgrade upgrade;
  private final Member member;
  private final Row before;
  private final Row after;

  private RowChanges(Upgrade upgrade, Member member) {
    this.upgrade = upgrade;
    this.member = member;
    this.before = upgrade.before().row(member.oldToken());
    this.after = upgrade.after().row(member.token());
  }

  static void check(Upgrade upgrade, Member member) {
    RowChanges rows = new RowChanges(upgrade, member);
    if (!rows.before.isEmpty() || !rows.after.isEmpty()) {
      rows.compareReplacing();
      rows.compareDeleteFirst();
      rows.compareIgnored();
      rows.compareIdentity();
      for (RowKey key : PLAIN_KEYS) {
        rows.compareEntries(key);
      }
    }
  }

  private void compareReplacing() {
    compareNarrowed();
    for (PropertyPath path : onlyIn(after.replacing(), before.replacing())) {
      Answer<Effect> old = upgrade.before().behaviour().of(member.oldToken()).effect(path);
      // Where a row replaced for some changes only, the others begin to.
      boolean replaced =
          old.value().canReplace()
              && !(old.value() == Effect.DEPENDS_ON_VALUE
                  && (old.basis() == Basis.ROW || old.basis() == Basis.RECORD));
      if (replaced && old.basis() != Basis.MARK) {
        continue;
      }
      if (replaced) {
        upgrade
            .report(
                DiffRule.REPLACE_UNKNOWN,
                member,
                path,
                "A new row makes this input replace. The old schema said so too, but if that came from the bridge's ForceNew override, which replaces nothing, the input only now begins to.")
            .reach(SchemaChange.Reach.ALL);
      } else {
        ReplaceMarks.reportReplacing(upgrade, member, path);
      }
    }
    for (PropertyPath path : onlyIn(before.replacing(), after.replacing())) {
      if (!upgrade.after().effect(member.token(), path).canReplace()) {
        ReplaceMarks.reportUpdating(upgrade, member, path);
      }
    }
  }

  /** A selector or a condition makes only some changes replace. */
  private void compareNarrowed() {
    for (Directive gained : missingFrom(before.replacing(), after.replacing())) {
      if (!gained.isNarrowed()) {
        continue;
      }
      if (upgrade.before().effect(member.oldToken(), gained.path().withoutSelectors())
          == Effect.REPLACE) {
        report(DiffRule.ROW_KEY_ADDED, gained, "Its row gained " + gained.spelled() + ".");
      } else {
        report(
            DiffRule.INPUT_NOW_REPLACES,
            gained,
            "Some changes to this input now replace the resource, as its row gained "
                + gained.spelled()
                + ".");
      }
    }
    for (Directive lost : missingFrom(after.replacing(), before.replacing())) {
      if (lost.isNarrowed()
          && upgrade.after().effect(member.token(), lost.path().withoutSelectors())
              != Effect.REPLACE) {
        report(
            DiffRule.INPUT_NO_LONGER_REPLACES,
            lost,
            "Its row lost " + lost.spelled() + ", so those changes no longer replace.");
      }
    }
  }

  private void compareIdentity() {
    List<Directive> gained = missingFrom(before.of(RowKey.IDENTITY), after.of(RowKey.IDENTITY));
    if (before.identity() != null && after.identity() == null) {
      report(
          DiffRule.IDENTITY_LOST,
          before.of(RowKey.IDENTITY).get(0),
          "A rename or a forced replacement can erase the object again, as its row lost its identity.");
    } else if (!gained.isEmpty()) {
      report(
              DiffRule.ROW_KEY_ADDED,
              gained.get(0),
              "The provider now skips the delete of an object that the same run makes or keeps, going by "
                  + gained.get(0).spelled()
                  + (before.identity() == null
                      ? "."
                      : ". It was " + before.of(RowKey.IDENTITY).get(0).spelled() + "."))
          .level(before.identity() == null ? Level.NOTE : Level.WARNING);
    }
  }

  private void compareEntries(RowKey key) {
    for (Directive lost : missingFrom(after.of(key), before.of(key))) {
      report(DiffRule.ROW_KEY_LOST, lost, "Its row lost " + lost.spelled() + ".");
    }
    for (Directive gained : missingFrom(before.of(key), after.of(key))) {
      // These two change what a program's own edit does.
      String effect =
          key == RowKey.CREATE_ONLY
              ? ", so an edit of this input no longer changes the object"
              : key == RowKey.EXCLUSIVE && after.deletesFirstOnClash()
                  ? ", so more replacements delete first, which destroys the old object and whatever it holds"
                  : "";
      report(DiffRule.ROW_KEY_ADDED, gained, "Its row gained " + gained.spelled() + effect + ".")
          .level(effect.isEmpty() ? Level.NOTE : Level.WARNING);
    }
  }

  private List<Directive> missingFrom(List<Directive> others, List<Directive> directives) {
    return directives.stream()
        .filter(directive -> others.stream().noneMatch(directive::saysTheSameAs))
        .filter(
            directive ->
                directive.key() == RowKey.IDENTITY
                    || directive.paths().stream().allMatch(this::isInputOfBoth))
        .toList();
  }

  private SchemaChange report(DiffRule rule, Directive directive, String message) {
    boolean onOnePath = directive.paths().size() == 1 && directive.key() != RowKey.IDENTITY;
    return upgrade
        .report(
            rule,
            member,
            onOnePath ? directive.path().withoutSelectors().withoutTrailingWildcards() : null,
            message)
        .reach(SchemaChange.Reach.ALL);
  }

  private void compareDeleteFirst() {
    if (before.deletesFirst() && after.deletesFirstOnClash()) {
      report(
          DiffRule.ROW_KEY_ADDED,
          after.of(RowKey.DELETE_BEFORE_REPLACE, Condition.CLASH).get(0),
          "A replacement now deletes first only when old and new agree on the row's identity or on an exclusive entry.");
    } else if (before.deletesFirst() && !after.deletesFirst()) {
      String kept = Words.list(Directive.paths(after.of(RowKey.DELETE_BEFORE_REPLACE)), "or");
      lostDeleteFirst(
          null, kept.isEmpty() ? "A replacement" : "A replacement not caused by " + kept);
    } else if (after.deletesFirst() && !before.deletesFirst()) {
      gainedDeleteFirst(null, "Every replacement");
    } else {
      if (before.deletesFirstOnClash() && !after.deletesFirstOnClash()) {
        report(
            DiffRule.DELETE_FIRST_LOST,
            before.of(RowKey.DELETE_BEFORE_REPLACE, Condition.CLASH).get(0),
            "A replacement that keeps the identity or an exclusive value no longer deletes first, so it can fail, or erase the new object.");
      } else if (after.deletesFirstOnClash() && !before.deletesFirstOnClash()) {
        gainedDeleteFirst(null, "A replacement that keeps the identity or an exclusive value");
      }
      for (PropertyPath path :
          onlyIn(before.of(RowKey.DELETE_BEFORE_REPLACE), after.of(RowKey.DELETE_BEFORE_REPLACE))) {
        lostDeleteFirst(path, "A replacement caused by this input");
      }
      for (PropertyPath path :
          onlyIn(after.of(RowKey.DELETE_BEFORE_REPLACE), before.of(RowKey.DELETE_BEFORE_REPLACE))) {
        gainedDeleteFirst(path, "A replacement caused by this input");
      }
    }
  }

  private void lostDeleteFirst(@Nullable PropertyPath path, String which) {
    boolean guarded = after.identity() != null;
    SchemaChange change =
        upgrade
            .report(
                DiffRule.DELETE_FIRST_LOST,
                member,
                path,
                which
                    + " no longer deletes first, so "
                    + (guarded
                        ? "the create may be refused. As the row has an identity, the guard skips a delete that would erase the new object."
                        : "the delete that follows the create can erase the new object."))
            .reach(SchemaChange.Reach.ALL);
    if (guarded) {
      change.level(Level.NOTE).remedy("Say so in the release notes.");
    } else {
      change.fix(new Advice(upgrade.after().behaviour().of(member.token())).forPossibleClash());
    }
  }

  private void gainedDeleteFirst(@Nullable PropertyPath path, String which) {
    if (upgrade.before().behaviour().of(member.oldToken()).bridgeDeletesFirst().value()) {
      which +=
          " that the Go override did not order, as under replaceOnChanges or pulumi up --replace,";
    }
    upgrade
        .report(
            DiffRule.DELETE_FIRST_ADDED,
            member,
            path,
            which
                + " now deletes first, so the old object and whatever it holds are destroyed before the new one is made.")
        .reach(SchemaChange.Reach.ALL);
  }

  private void compareIgnored() {
    for (PropertyPath path :
        onlyIn(before.of(RowKey.IGNORE_WHEN_UNSET), after.of(RowKey.IGNORE_WHEN_UNSET))) {
      Resource resource = upgrade.after().schema().resource(member.token());
      boolean computedNow =
          path.isTopLevel() && resource.outputs().required().contains(path.topLevel());
      if (!computedNow) {
        upgrade
            .report(
                DiffRule.IGNORE_WHEN_UNSET_LOST,
                member,
                path,
                "This input is no longer ignored while unset, so its permanent diff may return.")
            .unlessServerLeavesItUnset(null)
            .row("Restore and apply the row", RowKey.IGNORE_WHEN_UNSET, path);
      }
    }
  }

  /** Skips a path that only one schema has, which is reported as a new or a removed input. */
  private List<PropertyPath> onlyIn(List<Directive> directives, List<Directive> others) {
    List<PropertyPath> only = new ArrayList<>();
    for (Directive directive : directives) {
      PropertyPath path = directive.path();
      boolean toldElsewhere =
          directive.condition() != Condition.ALWAYS
              || (directive.key().replaces() && directive.isNarrowed());
      if (!toldElsewhere && Directive.covering(others, path) == null && isInputOfBoth(path)) {
        only.add(path.withoutTrailingWildcards());
      }
    }
    return only;
  }

  private boolean isInputOfBoth(PropertyPath path) {
    try {
      upgrade.before().names().resolve(member.oldToken(), path);
      upgrade.after().names().resolve(member.token(), path);
      return true;
    } catch (PathException e) {
      return false;
    }
  }
}
