package dev.overbridge.diff;

import dev.overbridge.schema.TypeRef;
import dev.overbridge.table.RowKey;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a new input that is read back and is not computed. Nearly every new input is one, and few
 * are filled in by the server, so those that are least likely to be become notes.
 */
final class PermanentDiffRisk {
  /** An input that steers the provider, or stands in for another one, is not the server's. */
  private static final Pattern NOT_FROM_THE_SERVER =
      Pattern.compile(
          "write[- ]only|conflicts with|mutually exclusive|(?:exactly|only) one of"
              + "|cannot be (?:used|set|specified) (?:together )?with",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern CLIENT_SIDE_NAME =
      Pattern.compile("timeouts|triggers|keepers|(?:ignore|skip|waitFor)[A-Z].*|.+Wo(?:Version)?");

  private PermanentDiffRisk() {}

  static SchemaChange report(PropertySite site, SchemaField input, boolean wasOutput) {
    String doubt = wasOutput ? null : doubt(site, input);
    if (doubt != null) {
      return site.report(
              DiffRule.PERMANENT_DIFF_RISK,
              "is new, read back and not computed. A permanent diff is unlikely, as " + doubt + ".")
          .risk(SchemaChange.Risk.LOW);
    }
    // Servers answer with memberships, rules and settings blocks that nobody asked for.
    boolean structured = input.type().kind() != TypeRef.Kind.PRIMITIVE;
    SchemaChange change =
        site.report(
            DiffRule.PERMANENT_DIFF_RISK,
            (wasOutput
                    ? "was only an output, and is not computed"
                    : "is new, read back and not computed")
                + ". If the server fills it in, every preview shows a diff.");
    boolean likely = wasOutput || (structured && site.path().isTopLevel());
    return suggestRow(change.risk(likely ? SchemaChange.Risk.HIGH : SchemaChange.Risk.MEDIUM));
  }

  static SchemaChange suggestRow(SchemaChange change) {
    return change.row(
        "To ignore the server's value, add the row", RowKey.IGNORE_WHEN_UNSET, change.path);
  }

  private static @Nullable String doubt(PropertySite site, SchemaField input) {
    if (input.isSecret()) {
      return "servers seldom return a secret";
    }
    if (input.isDeprecated()) {
      return "it is deprecated already";
    }
    if (input.type().name().equals("boolean")) {
      return "a switch that is off equals an unset one";
    }
    if (!site.path().isTopLevel()
        && site.after().schema().objectType(input.type().innermost()) != null) {
      return "a block within a block is mostly a feature to opt into";
    }
    return CLIENT_SIDE_NAME.matcher(input.name()).matches()
            || NOT_FROM_THE_SERVER.matcher(input.property().description()).find()
        ? "it seems to steer the provider, or to stand in for another input"
        : null;
  }
}
