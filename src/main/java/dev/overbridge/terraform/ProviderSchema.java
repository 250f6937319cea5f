package dev.overbridge.terraform;

import java.util.Map;

/**
 * What a Terraform provider says about itself.
 *
 * @param provider its configuration
 * @param resources by Terraform name, such as {@code github_branch}
 * @param dataSources by Terraform name
 * @param identities by Terraform name, of the resources that declare one
 */
public record ProviderSchema(
    Block provider,
    Map<String, ResourceSchema> resources,
    Map<String, ResourceSchema> dataSources,
    Map<String, DeclaredIdentity> identities) {

  public ProviderSchema(
      Block provider,
      Map<String, ResourceSchema> resources,
      Map<String, ResourceSchema> dataSources) {
    this(provider, resources, dataSources, Map.of());
  }
}
