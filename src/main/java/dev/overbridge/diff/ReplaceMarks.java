package dev.overbridge.diff;

import dev.overbridge.finding.Level;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.PropertyPath;

/**
 * Replace marks that come or go on an existing input. Only the marks that came with the schema
 * count here: {@link RowChanges} judges those of rows, and those of a probe are documentation.
 */
final class ReplaceMarks implements FieldCheck {
  @Override
  public void changed(Site site, FieldPair pair) {
    if (site.isResourceInput()
        && !site.before().liesInReplacingField(pair.before())
        && !site.after().liesInReplacingField(pair.after())) {
      boolean before = site.before().isMarked(pair.before());
      boolean after = site.after().isMarked(pair.after());
      if (after && !before) {
        gained(site, pair);
      } else if (before && !after) {
        lost(site, pair);
      }
    }
  }

  private static void gained(Site site, FieldPair pair) {
    Release before = site.before();
    Member member = site.member();
    if (before.isBare()
        || before.recordsReplacement(member.oldToken(), pair.oldPath())
        || before.probedToReplace(member.oldToken(), pair.oldPath())) {
      return;
    }
    if (site.after().replacesThroughSdk(pair.after()) || before.hasMarks(member.oldToken())) {
      reportReplacing(site.upgrade(), member, site.path()).at(site.after().locate(site.place()));
    } else if (!site.after().probedToReplace(member.token(), site.path())) {
      // A schema with no marks anywhere is just older than they are.
      site.upgrade()
          .report(
              DiffRule.REPLACE_UNKNOWN,
              member,
              null,
              "It has replace marks now and had none, so whether any input begins to replace is"
                  + " unknown.")
          .level(before.hasAnyMarks() ? Level.WARNING : Level.NOTE);
    }
  }

  private static void lost(Site site, FieldPair pair) {
    Release after = site.after();
    String token = site.member().token();
    if (after.isBare() || after.replaces(token, site.path(), pair.after())) {
      return;
    }
    // No move to the Plugin Framework takes a replaceOnChanges away.
    if (after.knowsUpdates(token, site.path())
        || !site.before().isMarked(pair.before().property())) {
      reportUpdating(site.upgrade(), site.member(), site.path()).at(after.locate(site.place()));
    } else {
      site.upgrade()
          .report(
              DiffRule.REPLACE_UNKNOWN,
              site.member(),
              null,
              "It lost every replace mark, as on a move to the Plugin Framework, so what replaces"
                  + " is unknown.");
    }
  }

  static Change reportReplacing(Upgrade upgrade, Member member, PropertyPath path) {
    Change change =
        upgrade
            .report(
                DiffRule.INPUT_NOW_REPLACES,
                member,
                path,
                "A change to this input now replaces the resource, where it used to update it.")
            .reach(Change.Reach.ALL);
    Overrides rows = upgrade.after().rows().of(member.token());
    return rows.deleteFirst() || Release.covers(rows.deleteFirstOn(), path)
        ? change
        : change.row(
            "If the old and the new object would clash, add the row",
            OverrideKey.DELETE_BEFORE_REPLACE,
            path);
  }

  /** Upstream may have moved the decision into code, which leaves no mark. */
  static Change reportUpdating(Upgrade upgrade, Member member, PropertyPath path) {
    return upgrade
        .report(
            DiffRule.INPUT_NO_LONGER_REPLACES,
            member,
            path,
            "This input is no longer marked as replacing.")
        .reach(Change.Reach.ALL);
  }
}
