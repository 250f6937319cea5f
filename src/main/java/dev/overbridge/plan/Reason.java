package dev.overbridge.plan;

import dev.overbridge.finding.Location;
import dev.overbridge.table.Directive;
import org.jspecify.annotations.Nullable;

/**
 * Why a change replaces, or why a replacement has its order.
 *
 * @param by upstream, table, bridge, option, engine, or provider where a preview does not say more
 * @param text a noun phrase
 * @param row the row, for a reason of the table's
 */
public record Reason(String by, String text, @Nullable Directive row) {
  public static Reason of(String by, String text) {
    return new Reason(by, text, null);
  }

  public static Reason of(Directive row) {
    Location at = row.location();
    String text =
        "the table's row "
            + row.origin().row()
            + " ("
            + row.key().key()
            + ", "
            + at.file()
            + ":"
            + at.line()
            + ")";
    return new Reason(
        "table",
        row.origin().reason().isEmpty() ? text : text + ": " + row.origin().reason().strip(),
        row);
  }
}
