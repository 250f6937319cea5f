package dev.overbridge.schema;

import dev.overbridge.finding.Finding;
import java.util.List;
import java.util.Map;

/**
 * What a probe learned of a provider, laid over one schema.
 *
 * @param byToken for each probed resource, the verdict on each input path
 * @param findings what there is to say of results that fit nothing in the schema
 */
public record ProbedPaths(Map<String, Map<PropertyPath, Verdict>> byToken, List<Finding> findings) {
  public static final ProbedPaths NONE = new ProbedPaths(Map.of());

  public ProbedPaths(Map<String, Map<PropertyPath, Verdict>> byToken) {
    this(byToken, List.of());
  }

  /** What a change at a path does upstream. */
  public enum Verdict {
    REPLACE,
    /** Replaces for some values and updates for others. */
    DEPENDS_ON_VALUE,
    UPDATE,
    UNKNOWN
  }

  /** Returns a resource's verdicts, which are none if it was not probed. */
  public Map<PropertyPath, Verdict> of(String token) {
    return byToken.getOrDefault(token, Map.of());
  }

  /** Returns whether the resource was probed, and every path of it answered. */
  public boolean settles(String token) {
    return byToken.containsKey(token) && !of(token).containsValue(Verdict.UNKNOWN);
  }
}
