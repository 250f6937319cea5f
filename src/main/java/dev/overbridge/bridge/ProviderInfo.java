package dev.overbridge.bridge;

import dev.overbridge.terraform.ProviderSchema;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * What a bridged provider adds to its upstream schema. All keys are Terraform names.
 *
 * @param complete whether it comes from {@code -get-provider-info}, which tells all, and not from
 *     bridge-metadata.json, which has only tokens and MaxItemsOne
 */
public record ProviderInfo(
    boolean complete,
    Map<String, FieldInfo> config,
    Map<String, Member> resources,
    Map<String, Member> dataSources) {

  public static final ProviderInfo NONE = new ProviderInfo(false, Map.of(), Map.of(), Map.of());

  /** Whether it can be about this provider: it names nothing, or something that is there. */
  public boolean fits(ProviderSchema schema) {
    return (resources.isEmpty() && dataSources.isEmpty())
        || !Collections.disjoint(resources.keySet(), schema.resources().keySet())
        || !Collections.disjoint(dataSources.keySet(), schema.dataSources().keySet());
  }

  /**
   * A resource or a data source.
   *
   * @param aliases the tokens it had before
   */
  public record Member(String token, List<String> aliases, Map<String, FieldInfo> fields) {}
}
