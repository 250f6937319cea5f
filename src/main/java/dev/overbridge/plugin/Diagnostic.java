package dev.overbridge.plugin;

/**
 * An error or a warning from a provider. Its text may quote the values that were sent.
 *
 * @param path has no steps when the provider names no attribute
 */
public record Diagnostic(boolean isError, String summary, String detail, AttributePath path) {

  /** The summary and the detail, on one line. */
  public String text() {
    return ProviderText.oneLine(detail.isBlank() ? summary : summary + ": " + detail);
  }
}
