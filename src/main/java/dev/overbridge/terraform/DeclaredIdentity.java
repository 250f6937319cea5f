package dev.overbridge.terraform;

import java.util.List;

/**
 * The attributes by which a provider says that it finds a resource's remote object.
 *
 * @param required those that an import must give, by Terraform name
 * @param optional those that the provider can fill in from its own settings, such as a region
 */
public record DeclaredIdentity(List<String> required, List<String> optional) {
  public DeclaredIdentity {
    required = required.stream().sorted().toList();
    optional = optional.stream().sorted().toList();
  }
}
