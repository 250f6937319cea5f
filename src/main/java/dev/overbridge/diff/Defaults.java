package dev.overbridge.diff;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.table.RowKey;
import dev.overbridge.table.Scalars;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value that an input has when the program leaves it unset. */
final class Defaults implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (site.role() != Role.INPUT || site.upgrade().isOneSideBare()) {
      return;
    }
    if (JsonEquality.same(pair.before().get("default"), pair.after().get("default"))) {
      compareDescriptions(site, pair);
    } else if ((!pair.before().isRequired() || pair.before().hasDefault())
        && !isSettledByRow(site, pair)) {
      compareValues(site, pair);
    }
    compareEnvironments(site, pair);
  }

  /**
   * A row settles a change by restoring the old default, or by keeping a first one from existing
   * resources.
   */
  private static boolean isSettledByRow(PropertySite site, FieldPair pair) {
    String token = site.member().token();
    Object ofRow =
        site.isResourceInput()
            ? site.after().intendedRow(token).valueAt(RowKey.DEFAULT, site.path())
            : null;
    if (ofRow == null || !ofRow.equals(cure(site, pair))) {
      return false;
    }
    // Once the row is applied, another value in the schema is one that the SDKs will send.
    Object after = Scalars.of(pair.after().get("default"));
    return after == null
        || after.equals(ofRow)
        || site.after().behaviour().records().row(token).valueAt(RowKey.DEFAULT, site.path())
            == null;
  }

  /** Returns the value of the row that would settle the change, or null if none would. */
  private static @Nullable Object cure(PropertySite site, FieldPair pair) {
    JsonValue before = pair.before().get("default");
    // No row keeps a default of the bridge's own out of a block.
    if (!before.isPresent()
        && !site.path().isTopLevel()
        && site.after().ownDefault(pair.after()).isPresent()) {
      return null;
    }
    Object value = Scalars.of(before.isPresent() ? before : pair.after().get("default"));
    return value != null && Scalars.fits(site.after().schema(), pair.after().type(), value)
        ? value
        : null;
  }

  private static void compareValues(PropertySite site, FieldPair pair) {
    boolean secret = pair.before().isSecret() || pair.after().isSecret();
    JsonValue before = pair.before().get("default");
    JsonValue after = pair.after().get("default");
    Effect effect = site.isResourceInput() ? site.effect() : Effect.UPDATE;
    boolean replaces = effect.canReplace();
    String change =
        !before.isPresent()
            ? "now defaults to " + show(after, secret)
            : !after.isPresent()
                ? "no longer defaults to " + show(before, secret)
                : secret
                    ? "has another secret default"
                    : "changed its default from "
                        + show(before, false)
                        + " to "
                        + show(after, false);
    SchemaChange finding =
        site.report(
                DiffRule.DEFAULT_CHANGED,
                change
                    + (replaces
                        ? ", and a change to it replaces the resource."
                        : effect == Effect.UNKNOWN
                            ? ". Whether a change to it replaces is unknown."
                            : "."))
            // A first default often writes down what upstream did all along.
            .level(before.isPresent() || replaces ? Level.ERROR : Level.WARNING)
            .reach(SchemaChange.Reach.WHERE_UNSET);
    Object cure = site.isResourceInput() && !secret ? cure(site, pair) : null;
    if (cure != null) {
      String aim =
          before.isPresent() ? "To keep the old default" : "To give it to new resources alone";
      finding.rowWithValue(aim + ", add the row", RowKey.DEFAULT, cure);
    }
  }

  private static void compareEnvironments(PropertySite site, FieldPair pair) {
    List<String> before = pair.before().environment();
    List<String> after = pair.after().environment();
    List<String> lost = new ArrayList<>(before);
    lost.removeAll(after);
    if (!lost.isEmpty()) {
      site.report(
              DiffRule.DEFAULT_CHANGED,
              "no longer takes its default from " + Words.list(lost, "or") + ".")
          // Upstream may read the same variable itself.
          .level(Level.WARNING)
          .reach(SchemaChange.Reach.WHERE_UNSET);
    } else if (!before.containsAll(after)) {
      site.added(Addition.Kind.RELAXATION);
    }
  }

  private static void compareDescriptions(PropertySite site, FieldPair pair) {
    if (pair.before().get("description").sameBytes(pair.after().get("description"))
        || pair.after().get("default").isPresent()
        || pair.before().isSecret()
        || pair.after().isSecret()) {
      return;
    }
    String before = DocumentedDefault.of(pair.before()).literal();
    String after = before == null ? null : DocumentedDefault.of(pair.after()).literal();
    if (before != null
        && after != null
        && !NamePairing.fold(before).equals(NamePairing.fold(after))) {
      site.report(
              DiffRule.DOCUMENTED_DEFAULT_CHANGED,
              "was described as defaulting to " + before + ", and now to " + after + ".")
          .reach(SchemaChange.Reach.WHERE_UNSET);
    }
  }

  static String show(JsonValue value, boolean secret) {
    return secret ? "a secret value" : JsonText.compact(value.tree());
  }
}
