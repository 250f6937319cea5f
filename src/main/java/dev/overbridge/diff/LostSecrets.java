package dev.overbridge.diff;

import dev.overbridge.table.RowKey;

/** A secret that stops being one. */
final class LostSecrets implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (site.role() != Role.LOOKUP
        && pair.before().property().isSecret()
        && !pair.after().property().isSecret()
        && !pair.after().isInsideSecret()) {
      report(site);
    }
  }

  private static void report(PropertySite site) {
    boolean ofResource = site.member().kind() == Member.Kind.RESOURCE;
    if (ofResource
        && site.after().intendedRow(site.member().token()).covering(RowKey.SECRET, site.path())
            != null) {
      return;
    }
    SchemaChange change =
        site.report(
            DiffRule.SECRET_LOST,
            "is no longer secret, so state and previews can show it in plain text.");
    if (ofResource) {
      change.row("Add the row", RowKey.SECRET, site.path());
    }
  }
}
