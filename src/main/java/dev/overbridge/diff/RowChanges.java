package dev.overbridge.diff;

import dev.overbridge.io.Words;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.PathException;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the rows that hold for one resource did before, and do now. */
final class RowChanges {
  private final Upgrade upgrade;
  private final Member member;
  private final Overrides before;
  private final Overrides after;

  private RowChanges(Upgrade upgrade, Member member) {
    this.upgrade = upgrade;
    this.member = member;
    this.before = upgrade.before().rows().of(member.oldToken());
    this.after = upgrade.after().rows().of(member.token());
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
      Release old = upgrade.before();
      if (old.probedToReplace(member.oldToken(), path)) {
        continue;
      }
      if (isMarked(old, member.oldToken(), path)) {
        upgrade
            .report(
                DiffRule.REPLACE_UNKNOWN,
                member,
                path,
                "A new row makes this input replace. It was marked already, but if that mark came"
                    + " from the bridge's ForceNew override, it only now begins to.")
            .reach(Change.Reach.ALL);
      } else {
        ReplaceMarks.reportReplacing(upgrade, member, path);
      }
    }
    for (PropertyPath path : onlyIn(before.replacing(), after.replacing())) {
      Release now = upgrade.after();
      if (!isMarked(now, member.token(), path) && !now.probedToReplace(member.token(), path)) {
        ReplaceMarks.reportUpdating(upgrade, member, path);
      }
    }
  }

  private void compareDeleteFirst() {
    if (before.deleteFirst() && !after.deleteFirst()) {
      String kept = Words.list(after.deleteFirstOn(), "or");
      lostDeleteFirst(
          null, kept.isEmpty() ? "A replacement" : "A replacement not caused by " + kept);
    } else if (after.deleteFirst() && !before.deleteFirst()) {
      gainedDeleteFirst(null, "Every replacement");
    } else {
      for (PropertyPath path : onlyIn(before.deleteFirstOn(), after.deleteFirstOn())) {
        lostDeleteFirst(path, "A replacement caused by this input");
      }
      for (PropertyPath path : onlyIn(after.deleteFirstOn(), before.deleteFirstOn())) {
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
        .reach(Change.Reach.ALL)
        .row("Restore and apply the row", OverrideKey.DELETE_BEFORE_REPLACE, path);
  }

  private void gainedDeleteFirst(@Nullable PropertyPath path, String which) {
    upgrade
        .report(
            DiffRule.DELETE_FIRST_ADDED,
            member,
            path,
            which + " now deletes first, so the object is gone until the new one is made.")
        .reach(Change.Reach.ALL);
  }

  private void compareIgnored() {
    for (PropertyPath path : onlyIn(before.ignoreWhenUnset(), after.ignoreWhenUnset())) {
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
            .row("Restore and apply the row", OverrideKey.IGNORE_WHEN_UNSET, path);
      }
    }
  }

  /** A record does not say which paths a probe got no answer for, so this proves nothing. */
  private void compareProbes() {
    Set<PropertyPath> old = upgrade.before().recordedProbe(member.oldToken());
    Set<PropertyPath> now = upgrade.after().recordedProbe(member.token());
    if (old == null || now == null) {
      return;
    }
    for (PropertyPath path : now) {
      if (!old.contains(path)
          && isInputOfBoth(path)
          && !isMarked(upgrade.before(), member.oldToken(), path)
          && !isMarked(upgrade.after(), member.token(), path)
          && !Release.covers(before.replacing(), path)) {
        upgrade
            .report(
                DiffRule.REPLACE_UNKNOWN,
                member,
                path,
                "The new side's probe found that this input replaces, and the old side's did not.")
            .reach(Change.Reach.ALL);
      }
    }
  }

  /** A path that one side lacks is told of as a new or a removed input. */
  private List<PropertyPath> onlyIn(Set<PropertyPath> paths, Set<PropertyPath> others) {
    List<PropertyPath> only = new ArrayList<>();
    for (PropertyPath path : paths) {
      if (!Release.covers(others, path) && isInputOfBoth(path)) {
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

  private static boolean isMarked(Release release, String token, PropertyPath path) {
    PulumiSchema schema = release.schema();
    Resource resource = schema.resource(token);
    Property input = schema.propertyAt(resource.inputs(), path);
    return input != null
        && release.isMarked(
            new Field(input, schema.propertyAt(resource.outputs(), path), false, null));
  }
}
