package dev.overbridge.diff;

/**
 * Terraform's optional-and-computed becoming optional. A Pulumi schema shows it as an optional
 * input whose output was always set, and no longer is.
 */
final class LostComputed implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    SchemaField before = pair.before();
    SchemaField after = pair.after();
    if (site.isResourceInput()
        && !site.hidesComputed(after)
        && isLeftToTheServer(before)
        && before.alwaysSet()
        && isLeftToTheServer(after)
        && !after.alwaysSet()
        && !site.after().ignoresWhenUnset(site.member().token(), site.path())) {
      boolean replaces = site.effect().canReplace();
      PermanentDiffRisk.suggestRow(
          site.report(
                  DiffRule.COMPUTED_LOST,
                  "is no longer computed, so a value that the server filled in now shows as "
                      + (replaces ? "a replacement." : "a diff."))
              .replacing(replaces)
              .unlessServerLeavesItUnset(DocumentedDefault.of(after).literal()));
    }
  }

  private static boolean isLeftToTheServer(SchemaField input) {
    return !input.isRequired() && !input.hasDefault() && input.output() != null;
  }
}
