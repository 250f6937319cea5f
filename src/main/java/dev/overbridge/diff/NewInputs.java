package dev.overbridge.diff;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonValue;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.table.Scalars;
import dev.overbridge.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A new optional input on an existing resource. No program sets it, so live resources change if
 * anything else gives it a value: a default, or the server. Each input gets its worst finding.
 */
final class NewInputs implements FieldCheck {
  @Override
  public void added(PropertySite site, SchemaField input, boolean wasOutput) {
    if (!site.isResourceInput() || input.isRequired()) {
      return;
    }
    String token = site.member().token();
    DocumentedDefault documented = DocumentedDefault.of(input);
    boolean ignored = site.after().ignoresWhenUnset(token, site.path());
    Object presumed = presumedValue(site, input, documented);
    if ((ignored && !input.hasDefault()) || isSettledByRow(site, input, documented, presumed)) {
      return;
    }
    // An optional input whose output is always set is computed: upstream keeps the server's value.
    boolean mayDiffForEver = input.output() != null && !input.alwaysSet() && !input.hasDefault();
    SchemaChange change;
    if (site.effect().canReplace()) {
      change = replacing(site, input, documented, mayDiffForEver).replacing(true);
    } else if (input.hasDefault()
        || documented.literal() != null
        || (documented.stated() && !mayDiffForEver)) {
      // A description that mentions a default but gives no value probably means the server's. If
      // the input is read back, the next branch takes it.
      change = defaulted(site, input, documented, site.effect() == Effect.UNKNOWN);
    } else if (mayDiffForEver) {
      change = PermanentDiffRisk.report(site, input, wasOutput);
    } else if (input.alwaysSet()
        && !wasOutput
        && site.path().isTopLevel()
        && site.effect() == Effect.UNKNOWN) {
      // The Plugin Framework requires an attribute with a default to be computed.
      site.report(
              DiffRule.NEW_INPUT_DEFAULT,
              "is new and computed, so it may carry a default that the state of live resources"
                  + " lacks. Applying that default may replace them.")
          // Against Terraform's own schema, the input may not be new: the released provider may
          // just hide it.
          .risk(site.upgrade().isOneSideBare() ? SchemaChange.Risk.LOW : SchemaChange.Risk.MEDIUM)
          .reach(SchemaChange.Reach.WHERE_STATE_LACKS)
          .remedy(DiffRule.Remedies.REFRESH);
      return;
    } else {
      return;
    }
    change.reach(SchemaChange.Reach.WHERE_UNSET);
    if (mayDiffForEver) {
      change.unlessServerLeavesItUnset(documented.literal());
    }
    if (presumed != null && !input.isSecret()) {
      change.rowWithValue(
          "If live objects already have that value, add the row", RowKey.STATE_DEFAULT, presumed);
    }
  }

  /** Returns the default that live resources would receive, or null if it is not known. */
  private static @Nullable Object presumedValue(
      PropertySite site, SchemaField input, DocumentedDefault documented) {
    JsonValue declared = site.after().ownDefault(input);
    Object value = declared.isPresent() ? Scalars.of(declared) : documented.valueOf(input.type());
    return value != null && Scalars.fits(site.after().schema(), input.type(), value) ? value : null;
  }

  private static boolean isSettledByRow(
      PropertySite site,
      SchemaField input,
      DocumentedDefault documented,
      @Nullable Object presumed) {
    Row row = site.after().intendedRow(site.member().token());
    Object inState = row.valueAt(RowKey.STATE_DEFAULT, site.path());
    boolean isDeclared = site.after().ownDefault(input).isPresent();
    if (inState != null) {
      // The row outranks a description, which may be wrong, but not the schema.
      return !isDeclared || inState.equals(presumed);
    }
    // A row's own default reaches new resources alone.
    return row.valueAt(RowKey.DEFAULT, site.path()) != null && !isDeclared && !documented.stated();
  }

  private static SchemaChange replacing(
      PropertySite site, SchemaField input, DocumentedDefault documented, boolean mayDiffForEver) {
    String start = "is new, and a change to it replaces the resource";
    if (input.hasDefault() || documented.stated()) {
      boolean certain = input.get("default").isPresent();
      return site.report(
              DiffRule.NEW_INPUT_REPLACES,
              start
                  + ". It "
                  + describe(input, documented)
                  + ", so the upgrade "
                  + (certain ? "replaces" : "may replace")
                  + " live resources.")
          .risk(SchemaChange.Risk.HIGH)
          .level(certain ? Level.ERROR : Level.WARNING);
    }
    if (input.alwaysSet()) {
      return site.report(
              DiffRule.NEW_INPUT_REPLACES,
              start + ". It is computed, so live resources should keep the server's value.")
          .risk(SchemaChange.Risk.LOW);
    }
    SchemaChange change =
        site.report(
                DiffRule.NEW_INPUT_REPLACES,
                start
                    + ". If upstream or the server gives it a value, live resources are replaced.")
            .risk(SchemaChange.Risk.MEDIUM);
    return mayDiffForEver ? PermanentDiffRisk.suggestRow(change) : change;
  }

  private static SchemaChange defaulted(
      PropertySite site, SchemaField input, DocumentedDefault documented, boolean unknown) {
    String start = "is new and " + describe(input, documented);
    if (unknown) {
      return site.report(
              DiffRule.NEW_INPUT_DEFAULT,
              start
                  + ". The schema does not say whether it forces a replacement, so the upgrade may update or replace live resources.")
          .risk(documented.isEmptyValue() ? SchemaChange.Risk.MEDIUM : SchemaChange.Risk.HIGH)
          .remedy(DiffRule.Remedies.REFRESH);
    }
    // In SDKv2 a computed input has no default of its own: the description tells the server's.
    boolean harmless = !input.hasDefault() && (documented.isEmptyValue() || input.alwaysSet());
    return site.report(
            DiffRule.NEW_INPUT_DEFAULT, start + ", so the upgrade may update live resources.")
        .risk(harmless ? SchemaChange.Risk.LOW : SchemaChange.Risk.MEDIUM);
  }

  private static String describe(SchemaField input, DocumentedDefault documented) {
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
