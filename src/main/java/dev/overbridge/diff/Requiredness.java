package dev.overbridge.diff;

/** An input breaks programs by becoming required, and an output by ceasing to be. */
final class Requiredness implements FieldCheck {
  @Override
  public void added(PropertySite site, SchemaField after, boolean wasOutput) {
    if (mustBeSet(site, after)) {
      site.report(DiffRule.INPUT_NOW_REQUIRED, "is new and required.")
          .reach(SchemaChange.Reach.WHERE_UNSET);
    }
  }

  @Override
  public void changed(PropertySite site, FieldPair pair) {
    SchemaField before = pair.before();
    SchemaField after = pair.after();
    if (site.role() == Role.OUTPUT) {
      compareOutputs(site, before, after);
    } else if (mustBeSet(site, after) && !mustBeSet(site, before)) {
      site.report(DiffRule.INPUT_NOW_REQUIRED, "was optional and is now required.")
          .reach(SchemaChange.Reach.WHERE_UNSET);
    } else if (mustBeSet(site, before) && !mustBeSet(site, after)) {
      site.added(Addition.Kind.RELAXATION);
    }
  }

  private static void compareOutputs(PropertySite site, SchemaField before, SchemaField after) {
    if (site.hidesComputed(after)) {
      return;
    }
    if ((before.alwaysSet() && !after.alwaysSet())
        || (before.isRequired() && !after.isRequired())) {
      site.report(
              DiffRule.OUTPUT_NOW_OPTIONAL,
              "is no longer always set, so the SDKs now type it as optional.")
          .reach(SchemaChange.Reach.ALL);
    } else if (after.alwaysSet() && !before.alwaysSet()) {
      site.added(Addition.Kind.RELAXATION);
    }
  }

  /** A provider's setting with a default is listed as required, though nobody has to set it. */
  private static boolean mustBeSet(PropertySite site, SchemaField field) {
    return site.role() == Role.INPUT
        && field.isRequired()
        && !(site.member().kind() == Member.Kind.PROVIDER && field.hasDefault());
  }
}
