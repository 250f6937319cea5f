package dev.overbridge.advice;

import dev.overbridge.finding.Finding;

/**
 * What to do about a finding.
 *
 * @param text whole sentences, which end with the row if there is one
 * @param row a row that is safe to paste, as one line of YAML, or an empty text
 */
public record Fix(String text, String row) {
  public static Fix of(String text) {
    return new Fix(text, "");
  }

  /** Returns this fix with some sentences before it. */
  public Fix after(String sentences) {
    return new Fix((sentences + " " + text).strip(), row);
  }

  /** Returns a finding with this as its remedy. */
  public Finding on(Finding finding) {
    return row.isEmpty() ? finding.withRemedy(text) : finding.withRemedy(text).withRow(row);
  }
}
