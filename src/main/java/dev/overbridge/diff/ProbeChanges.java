package dev.overbridge.diff;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.property.PropertyPath;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Inputs that begin or cease to replace, where only a probe shows it: on the Plugin Framework, or
 * by code of an SDKv2 resource.
 */
final class ProbeChanges {
  private final Upgrade upgrade;
  private final Member member;
  private final ResourceBehaviour before;
  private final ResourceBehaviour after;

  private ProbeChanges(Upgrade upgrade, Member member) {
    this.upgrade = upgrade;
    this.member = member;
    before = upgrade.before().behaviour().of(member.oldToken());
    after = upgrade.after().behaviour().of(member.token());
  }

  static void check(Upgrade upgrade, Member member) {
    if (wasProbed(upgrade.after())) {
      new ProbeChanges(upgrade, member).compare();
    }
  }

  /** A resource has no record of a probe that only bore out its marks, so any resource counts. */
  private static boolean wasProbed(Release release) {
    return !release.behaviour().probed().tokens().isEmpty();
  }

  private void compare() {
    if (before.probed().equals(after.probed())) {
      return;
    }
    Set<PropertyPath> paths = new LinkedHashSet<>(after.probed().keySet());
    paths.addAll(before.probed().keySet());
    for (PropertyPath path : paths) {
      Effect was = before.probed().getOrDefault(path, Effect.UPDATE);
      Effect is = after.probed().getOrDefault(path, Effect.UPDATE);
      if (was != is && isInput(before, path) && isInput(after, path) && !isToldElsewhere(path)) {
        compare(path, was, is);
      }
    }
  }

  private void compare(PropertyPath path, Effect probedBefore, Effect probedNow) {
    Effect was = before.effect(path).value();
    Effect is = after.effect(path).value();
    if (probedBefore.canReplace() && was.canReplace() && is == Effect.UPDATE) {
      report(
          DiffRule.INPUT_NO_LONGER_REPLACES,
          path,
          "A probe found that this input no longer replaces.");
    } else if (!probedNow.canReplace() || was == is || was == Effect.REPLACE || !hasOldProbe()) {
      return;
    } else if (was == Effect.UNKNOWN || probedBefore == Effect.UNKNOWN) {
      report(
          DiffRule.REPLACE_UNKNOWN,
          path,
          "A probe of the new release found that this input replaces, and the probe of the old one had no answer.");
    } else if (was == Effect.UPDATE && is == Effect.REPLACE) {
      ReplaceMarks.reportReplacing(upgrade, member, path);
    } else {
      report(
          DiffRule.INPUT_NOW_REPLACES,
          path,
          "Some changes to this input now replace the resource, where they used to update it.");
    }
  }

  /**
   * A provider's first probe finds what replaced all along, which is no change. But the marks of
   * SDKv2 stand in for a probe, once the resource has left it.
   */
  private boolean hasOldProbe() {
    return wasProbed(upgrade.before())
        || (before.framework().basis() != Basis.INFERENCE
            && before.framework().value() == Framework.SDK_V2
            && after.framework().value() != Framework.SDK_V2);
  }

  /** {@link RowChanges} and {@link ReplaceMarks} report what a row or a mark shows. */
  private boolean isToldElsewhere(PropertyPath path) {
    return before.isMadeToReplace(path)
        || after.isMadeToReplace(path)
        || before.isMarked(path) != after.isMarked(path);
  }

  private static boolean isInput(ResourceBehaviour resource, PropertyPath path) {
    return resource.provider().schema().propertyAt(resource.schema().inputs(), path) != null;
  }

  private void report(DiffRule rule, PropertyPath path, String message) {
    upgrade.report(rule, member, path, message).reach(SchemaChange.Reach.ALL);
  }
}
