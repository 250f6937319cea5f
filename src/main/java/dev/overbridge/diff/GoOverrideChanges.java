package dev.overbridge.diff;

import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Level;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.table.RowKey;

/** A {@code DeleteBeforeReplace} in Go that comes or goes, where both sides' code is at hand. */
final class GoOverrideChanges {
  private GoOverrideChanges() {}

  static void check(Upgrade upgrade, Member member) {
    ProviderCode oldCode = upgrade.before().behaviour().code();
    ProviderCode newCode = upgrade.after().behaviour().code();
    if (oldCode == null || newCode == null) {
      return;
    }
    ResourceBehaviour before = upgrade.before().behaviour().of(member.oldToken());
    ResourceBehaviour after = upgrade.after().behaviour().of(member.token());
    boolean had = before.bridgeDeletesFirst().value();
    // Where a row orders the replacement on the side that lacks the override, RowChanges speaks.
    if (had == after.bridgeDeletesFirst().value()
        || !(had ? after : before).row().of(RowKey.DELETE_BEFORE_REPLACE).isEmpty()) {
      return;
    }
    SchemaChange change =
        had
            ? upgrade.report(
                DiffRule.DELETE_FIRST_LOST,
                member,
                null,
                "A replacement no longer deletes first, as DeleteBeforeReplace is gone from the Go code. Its create may be refused, or overwrite the old object.")
            : upgrade.report(
                DiffRule.DELETE_FIRST_ADDED,
                member,
                null,
                "A replacement now deletes first, by DeleteBeforeReplace in the Go code, so the old object and whatever it holds are destroyed before the new one is made.");
    change.reach(SchemaChange.Reach.ALL);
    if (oldCode.overrides().unresolved().size() != newCode.overrides().unresolved().size()) {
      // It may only be written in a way that cannot be read.
      change.level(Level.NOTE);
    } else if (had) {
      change.remedy(
          "Put the override back, unless the server takes a create while the old object exists.");
    }
  }
}
