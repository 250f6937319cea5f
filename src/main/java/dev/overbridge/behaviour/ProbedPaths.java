package dev.overbridge.behaviour;

import dev.overbridge.finding.Finding;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What a probe learned of a provider, laid over one schema.
 *
 * @param tokens the resources that were probed
 * @param effects gives the effect at each input path of one of them, parents first
 * @param identities by token, the inputs that upstream declares to name the remote object
 * @param findings what there is to say of results that fit nothing in the schema
 */
public record ProbedPaths(
    Set<String> tokens,
    Function<String, Map<PropertyPath, Effect>> effects,
    Map<String, List<String>> identities,
    List<Finding> findings) {

  /** Returns a resource's effects, which are none if it was not probed. */
  public Map<PropertyPath, Effect> of(String token) {
    return tokens.contains(token) ? effects.apply(token) : Map.of();
  }

  public static ProbedPaths none() {
    return new ProbedPaths(Set.of(), token -> Map.of(), Map.of(), List.of());
  }

  /**
   * Returns whether an input is the dynamic bridge's copy of SDKv2's id or timeouts, which are
   * never probed.
   */
  public static boolean isBridgeSetting(Resource resource, PropertyPath path) {
    return path.topLevel().equals("timeouts")
        || path.topLevel().equalsIgnoreCase(resource.name() + "Id");
  }
}
