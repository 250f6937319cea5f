package dev.overbridge.diff;

import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Fix;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Level;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;

/**
 * Replace marks that come or go on an existing input. Only the marks that came with the schema
 * count here: {@link RowChanges} judges those of rows, and {@link ProbeChanges} those of a probe.
 */
final class ReplaceMarks implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (site.isResourceInput()
        && !liesInReplacingField(site.before(), pair.before())
        && !liesInReplacingField(site.after(), pair.after())) {
      boolean before = isMarked(site.before(), pair.before());
      boolean after = isMarked(site.after(), pair.after());
      if (after && !before) {
        gained(site, pair);
      } else if (before && !after) {
        lost(site, pair);
      }
    }
  }

  private static boolean isMarked(Release release, SchemaField input) {
    return release.behaviour().isMarked(input.property()) || replacesThroughSdk(release, input);
  }

  private static boolean replacesThroughSdk(Release release, SchemaField input) {
    Property output = input.output();
    return output != null && release.behaviour().isMarkedForSdks(output);
  }

  private static boolean liesInReplacingField(Release release, SchemaField input) {
    SchemaField holder = input.holder();
    return holder != null
        && (replacesThroughSdk(release, holder) || liesInReplacingField(release, holder));
  }

  private static void gained(PropertySite site, FieldPair pair) {
    Member member = site.member();
    Answer<Effect> before =
        site.before().behaviour().of(member.oldToken()).upstream(pair.oldPath());
    Answer<Effect> after = site.after().behaviour().of(member.token()).effect(site.path());
    Row released = site.before().behaviour().records().row(member.oldToken());
    if (site.before().isBare()
        || before.value().canReplace()
        || !after.value().canReplace()
        || Directive.covering(released.replacing(), pair.oldPath()) != null) {
      return;
    }
    // The Go code says that a provider is on SDKv2 even if its schema is older than marks are.
    boolean updated =
        before.value() == Effect.UPDATE
            && (before.basis() != Basis.GO_CODE || site.before().behaviour().showsMarks());
    if (updated || replacesThroughSdk(site.after(), pair.after())) {
      reportReplacing(site.upgrade(), member, site.path()).at(site.after().locate(site.place()));
    } else if (after.basis() != Basis.PROBE) {
      // A schema with no marks anywhere is just older than they are.
      site.upgrade()
          .report(
              DiffRule.REPLACE_UNKNOWN,
              member,
              null,
              "The old schema did not say which of its inputs replace, and the new one does. So it is unknown whether any has begun to replace.")
          .level(site.before().behaviour().showsMarks() ? Level.WARNING : Level.NOTE);
    }
  }

  private static void lost(PropertySite site, FieldPair pair) {
    Effect after = site.after().effect(site.member().token(), site.path());
    if (site.after().isBare() || after.canReplace()) {
      return;
    }
    // A move to the Plugin Framework drops ForceNew marks but keeps replaceOnChanges, so losing the
    // latter is a real change.
    if (after == Effect.UPDATE || !site.before().behaviour().isMarked(pair.before().property())) {
      reportUpdating(site.upgrade(), site.member(), site.path())
          .at(site.after().locate(site.place()));
    } else {
      site.upgrade()
          .report(
              DiffRule.REPLACE_UNKNOWN,
              site.member(),
              null,
              "The schema no longer says which of its inputs replace, as happens on a move to the Plugin Framework. So what replaces is unknown.");
    }
  }

  static SchemaChange reportReplacing(Upgrade upgrade, Member member, PropertyPath path) {
    SchemaChange change =
        upgrade
            .report(
                DiffRule.INPUT_NOW_REPLACES,
                member,
                path,
                "A change to this input now replaces the resource, where it used to update it.")
            .reach(SchemaChange.Reach.ALL);
    ResourceBehaviour resource = upgrade.after().behaviour().of(member.token());
    if (resource.contents().value().holds() == Holds.DATA) {
      return change.remedy(
          "Release it as a major version, and tell users that such a change destroys the data in the object. The resource option protect: true stops it.");
    }
    Fix fix = new Advice(resource).forPossibleClash();
    return fix.row().isEmpty() ? change : change.fix(fix.after("Release it as a major version."));
  }

  /** Upstream may have moved the decision into code, which leaves no mark. */
  static SchemaChange reportUpdating(Upgrade upgrade, Member member, PropertyPath path) {
    return upgrade
        .report(
            DiffRule.INPUT_NO_LONGER_REPLACES,
            member,
            path,
            "The schema no longer says that a change to this input replaces the resource.")
        .reach(SchemaChange.Reach.ALL);
  }
}
