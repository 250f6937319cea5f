package dev.overbridge.diff;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.Directive;
import dev.overbridge.table.PatchRecord;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rows that hold for one resource did before, and do now. */
final class RowChanges {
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
    }
    rows.compareProbes();
  }

  private void compareReplacing() {
    for (PropertyPath path : onlyIn(after.replacing(), before.replacing())) {
      Answer<Effect> old = upgrade.before().behaviour().of(member.oldToken()).effect(path);
      if (old.value().canReplace() && old.basis() != Basis.MARK) {
        continue;
      }
      if (old.value().canReplace()) {
        upgrade
            .report(
                DiffRule.REPLACE_UNKNOWN,
                member,
                path,
                "A new row makes this input replace. It was marked already, but if that mark came"
                    + " from the bridge's ForceNew override, it only now begins to.")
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

  private void compareDeleteFirst() {
    if (before.deletesFirst() && !after.deletesFirst()) {
      String kept = Words.list(Directive.paths(after.of(RowKey.DELETE_BEFORE_REPLACE)), "or");
      lostDeleteFirst(
          null, kept.isEmpty() ? "A replacement" : "A replacement not caused by " + kept);
    } else if (after.deletesFirst() && !before.deletesFirst()) {
      gainedDeleteFirst(null, "Every replacement");
    } else {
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
    upgrade
        .report(
            DiffRule.DELETE_FIRST_LOST,
            member,
            path,
            which + " no longer deletes first, so the trailing delete can erase the new object.")
        .reach(SchemaChange.Reach.ALL)
        .row(
            DeleteFirst.COST
                + ". Unless it was taken out for that reason, restore and apply the row",
            RowKey.DELETE_BEFORE_REPLACE,
            path);
  }

  private void gainedDeleteFirst(@Nullable PropertyPath path, String which) {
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

  /** A probe samples values, so two that differ prove nothing. */
  private void compareProbes() {
    PatchRecord old = upgrade.before().behaviour().records().records().get(member.oldToken());
    PatchRecord now = upgrade.after().behaviour().records().records().get(member.token());
    if (old == null || now == null || old.probed() == null || now.probed() == null) {
      return;
    }
    for (PropertyPath path : now.probed()) {
      if (!old.probed().contains(path)
          && isInputOfBoth(path)
          && !upgrade.before().effect(member.oldToken(), path).canReplace()
          && !upgrade.after().behaviour().of(member.token()).isMarked(path)) {
        upgrade
            .report(
                DiffRule.REPLACE_UNKNOWN,
                member,
                path,
                "The new side's probe found that this input replaces, and the old side's did not.")
            .reach(SchemaChange.Reach.ALL);
      }
    }
  }

  /** A path that one side lacks is told of as a new or a removed input. */
  private List<PropertyPath> onlyIn(List<Directive> directives, List<Directive> others) {
    List<PropertyPath> only = new ArrayList<>();
    for (PropertyPath path : Directive.paths(directives)) {
      if (Directive.covering(others, path) == null && isInputOfBoth(path)) {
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
