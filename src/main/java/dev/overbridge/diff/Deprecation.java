package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;

/** A property that is newly deprecated, which semantic versioning counts as minor. */
final class Deprecation implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (site.role() != Role.LOOKUP
        && pair.after().isDeprecated()
        && !pair.before().isDeprecated()) {
      site.report(DiffRule.NEWLY_DEPRECATED, "is now deprecated.");
    }
  }

  static boolean begins(JsonValue before, JsonValue after) {
    return after.get("deprecationMessage").isPresent()
        && !before.get("deprecationMessage").isPresent();
  }
}
