package dev.overbridge;

import dev.overbridge.probe.ProbeAnswer;
import dev.overbridge.report.Report;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@link Probe} learned. Resources and attributes have their Terraform names throughout. */
public final class ProbeResult extends Result {
  /** What a change of an attribute does. */
  public enum Verdict {
    /** Every change that was tried replaced the resource. */
    REPLACE,
    /** Every change that was tried updated it in place. */
    UPDATE,
    /** The plans did not decide it, or it depends on the value. */
    UNKNOWN
  }

  private final SortedMap<String, SortedMap<String, ProbeAnswer>> answers;

  ProbeResult(Report report, SortedMap<String, SortedMap<String, ProbeAnswer>> answers) {
    super(report);
    this.answers = answers;
  }

  /** Returns the names of the resources that were probed. */
  public SortedSet<String> resources() {
    return Collections.unmodifiableSortedSet(new TreeSet<>(answers.keySet()));
  }

  /** Returns a resource's verdicts by dotted attribute path; none if it was not probed. */
  public SortedMap<String, Verdict> verdicts(String resource) {
    SortedMap<String, Verdict> verdicts = new TreeMap<>();
    answersOf(resource).forEach((path, answer) -> verdicts.put(path, verdict(answer)));
    return Collections.unmodifiableSortedMap(verdicts);
  }

  /**
   * Returns why an attribute is unknown, as the JSON format's {@code reason}, such as {@code
   * depends-on-value} or {@code crashed}. Returns null for any other attribute.
   */
  public @Nullable String reason(String resource, String path) {
    ProbeAnswer answer = answersOf(resource).get(path);
    return answer == null || answer.isKnown() ? null : answer.kind().label();
  }

  private Map<String, ProbeAnswer> answersOf(String resource) {
    return answers.getOrDefault(resource, Collections.emptySortedMap());
  }

  private static Verdict verdict(ProbeAnswer answer) {
    return switch (answer.kind()) {
      case REPLACE -> Verdict.REPLACE;
      case UPDATE -> Verdict.UPDATE;
      default -> Verdict.UNKNOWN;
    };
  }
}
