package dev.overbridge.bridge;

import dev.overbridge.finding.Location;
import dev.overbridge.terraform.ProviderSchema;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/**
 * A Terraform provider, and what is known of how it is bridged.
 *
 * @param name its short name, such as {@code github}
 * @param source where it was read
 */
public record Upstream(String name, Location source, ProviderSchema schema, ProviderInfo info) {

  private static final String BINARY_PREFIX = "terraform-provider-";

  /** The provider that a binary holds, named after the file, or else after its resources. */
  public static Upstream ofBinary(Path binary, ProviderSchema schema) {
    String file = String.valueOf(binary.getFileName());
    String name = file.replaceFirst("(_v?\\d.*|\\.exe)$", "");
    if (name.startsWith(BINARY_PREFIX)) {
      name = name.substring(BINARY_PREFIX.length());
    } else {
      Set<String> prefixes = prefixes(schema.resources().keySet());
      prefixes.addAll(prefixes(schema.dataSources().keySet()));
      name = prefixes.size() == 1 ? prefixes.iterator().next() : name;
    }
    return new Upstream(name, Location.of(binary.toString()), schema, ProviderInfo.NONE);
  }

  /** The same provider, bridged as the given information says. */
  public Upstream with(ProviderInfo metadata) {
    return new Upstream(name, source, schema, metadata);
  }

  private static Set<String> prefixes(Collection<String> terraformNames) {
    Set<String> prefixes = new TreeSet<>();
    for (String name : terraformNames) {
      prefixes.add(name.split("_", 2)[0]);
    }
    return prefixes;
  }
}
