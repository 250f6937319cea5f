package dev.overbridge.diff;

import dev.overbridge.finding.Level;
import dev.overbridge.io.JsonValue;
import dev.overbridge.io.Words;

/**
 * A new optional input on an existing resource. No program sets it, so live resources change if
 * anything else gives it a value: a default, or the server. Each input gets its worst finding.
 */
final class NewInputs implements FieldCheck {
  @Override
  public void added(Site site, Field input, boolean wasOutput) {
    if (!site.isResourceInput() || input.isRequired()) {
      return;
    }
    String token = site.member().token();
    DocumentedDefault documented = DocumentedDefault.of(input);
    boolean ignored = site.after().ignoresWhenUnset(token, site.path());
    if (ignored && !input.hasDefault()) {
      return;
    }
    // An optional input whose output is always set is computed: upstream keeps the server's value.
    boolean exposed = input.output() != null && !input.alwaysSet() && !input.hasDefault();
    Change change;
    if (site.after().replaces(token, site.path(), input)) {
      change = replacing(site, input, documented, exposed).replacing(true);
    } else if (input.hasDefault()
        || documented.literal() != null
        || (documented.stated() && !exposed)) {
      // A default that is only paraphrased is likely the server's, which is the next case.
      change = defaulted(site, input, documented, isUnknown(site));
    } else if (exposed) {
      change = PermanentDiffRisk.report(site, input, wasOutput);
    } else if (input.alwaysSet() && !wasOutput && site.path().isTopLevel() && isUnknown(site)) {
      // The Plugin Framework requires an attribute with a default to be computed.
      change =
          site.report(
                  DiffRule.NEW_INPUT_DEFAULT,
                  "is new and computed, so it may carry a default. Whether it replaces is unknown.")
              .risk(Change.Risk.LOW);
    } else {
      return;
    }
    change.reach(Change.Reach.WHERE_UNSET);
    if (exposed) {
      change.unlessServerLeavesItUnset(documented.literal());
    }
  }

  private static boolean isUnknown(Site site) {
    return !site.after().knowsUpdates(site.member().token(), site.path());
  }

  private static Change replacing(
      Site site, Field input, DocumentedDefault documented, boolean exposed) {
    String start = "is new and replaces";
    if (input.hasDefault() || documented.stated()) {
      boolean certain = input.get("default").isPresent();
      return site.report(
              DiffRule.NEW_INPUT_REPLACES,
              start
                  + ", and "
                  + describe(input, documented)
                  + ", so the upgrade "
                  + (certain ? "replaces" : "may replace")
                  + " live resources.")
          .risk(Change.Risk.HIGH)
          .level(certain ? Level.ERROR : Level.WARNING);
    }
    if (input.alwaysSet()) {
      return site.report(
              DiffRule.NEW_INPUT_REPLACES,
              start + ". It is computed, so live resources should keep the server's value.")
          .risk(Change.Risk.LOW);
    }
    Change change =
        site.report(
                DiffRule.NEW_INPUT_REPLACES,
                start
                    + ". If upstream or the server gives it a value, live resources are replaced.")
            .risk(Change.Risk.MEDIUM);
    return exposed ? PermanentDiffRisk.suggestRow(change) : change;
  }

  private static Change defaulted(
      Site site, Field input, DocumentedDefault documented, boolean unknown) {
    String start = "is new and " + describe(input, documented);
    if (unknown) {
      return site.report(
              DiffRule.NEW_INPUT_DEFAULT,
              start
                  + ". The resource has no replace marks, so the upgrade may update or replace live"
                  + " ones.")
          .risk(documented.isEmptyValue() ? Change.Risk.MEDIUM : Change.Risk.HIGH);
    }
    // In SDKv2 a computed input has no default of its own: the description tells the server's.
    boolean harmless = !input.hasDefault() && (documented.isEmptyValue() || input.alwaysSet());
    return site.report(
            DiffRule.NEW_INPUT_DEFAULT, start + ", so the upgrade may update live resources.")
        .risk(harmless ? Change.Risk.LOW : Change.Risk.MEDIUM);
  }

  private static String describe(Field input, DocumentedDefault documented) {
    JsonValue value = input.get("default");
    if (value.isPresent()) {
      return "defaults to " + Defaults.show(value, input.isSecret());
    }
    if (input.hasDefault()) {
      return "takes a default from " + Words.list(input.environment(), "or");
    }
    String literal = documented.literal();
    return literal == null || literal.isEmpty() || input.isSecret()
        ? "is described as having a default"
        : "is described as defaulting to " + literal;
  }
}
