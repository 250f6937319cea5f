package dev.overbridge.trial;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a run of Pulumi ended.
 *
 * @param deleted the URNs of the resources whose delete began
 * @param updated those of the resources that were updated in place
 * @param findings Overbridge's, each as its level and its rule
 * @param plan how {@code overbridge plan} ended just before, if it was asked
 */
record Ending(
    int status,
    Set<String> deleted,
    Set<String> updated,
    List<String> findings,
    String output,
    @Nullable Ending plan) {

  Ending(
      int status, Set<String> deleted, Set<String> updated, List<String> findings, String output) {
    this(status, deleted, updated, findings, output, null);
  }

  Ending after(Ending itsPlan) {
    return new Ending(status, deleted, updated, findings, output, itsPlan);
  }

  String diagnostics() {
    return output.substring(Math.max(0, output.indexOf("Diagnostics:")));
  }

  boolean hasGuardError() {
    return findings.stream().anyMatch(finding -> finding.startsWith("error "));
  }
}
