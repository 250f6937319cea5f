package dev.overbridge.plan;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Content;
import dev.overbridge.io.JsonDocument;
import dev.overbridge.io.JsonText;
import dev.overbridge.io.Words;
import dev.overbridge.schema.BridgeMetadata;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.ProviderInfo;
import dev.overbridge.terraform.ProviderSchema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that is known of a provider's resource types, which may be nothing. */
public final class Catalog {
  private final @Nullable Sources sources;
  private final Map<String, ResourceType> types = new HashMap<>();
  private @Nullable Map<String, String> upstreamNames;

  /**
   * Where the knowledge comes from.
   *
   * @param upstream Terraform's schema, if the input or a binary gave it
   */
  public record Sources(
      TerraformNames names,
      ResolvedTable rows,
      ProbedPaths probed,
      ProviderInfo info,
      @Nullable ProviderSchema upstream) {}

  public Catalog(@Nullable Sources sources) {
    this.sources = sources;
  }

  /**
   * Returns the names that the bridge's rules give the types of some plans, for want of a schema.
   */
  public static List<TerraformNames> namesOf(List<ResourcePlan> plans) {
    Map<String, Map<String, Object>> packages = new TreeMap<>();
    for (ResourcePlan plan : plans) {
      String token = plan.token();
      if (token.matches("[^:]+:[^:]+:[^:]+")) {
        packages
            .computeIfAbsent(token.substring(0, token.indexOf(':')), name -> new TreeMap<>())
            .put(token, Map.of());
      }
    }
    List<TerraformNames> names = new ArrayList<>();
    packages.forEach(
        (name, resources) -> {
          String schema = JsonText.compact(Map.of("name", name, "resources", resources));
          names.add(
              new TerraformNames(
                  new PulumiSchema(JsonDocument.parse(Content.of(name, schema))),
                  BridgeMetadata.NONE));
        });
    return names;
  }

  public boolean hasSchema() {
    return sources != null;
  }

  /** Returns a type by its token. One that the schema lacks has no fields and no rows. */
  public ResourceType type(String token) {
    return types.computeIfAbsent(token, this::describe);
  }

  /** Returns a type by its Terraform name, which also stands for the token of an unknown one. */
  public ResourceType ofTerraform(String terraformName) {
    List<String> tokens = sources == null ? List.of() : sources.names().tokens(terraformName);
    return type(tokens.size() == 1 ? tokens.get(0) : terraformName);
  }

  /** Returns the type that a user names, by token or Terraform name. */
  public ResourceType named(String name) {
    TerraformNames names = Objects.requireNonNull(sources).names();
    Set<String> tokens = names.schema().resources().keySet();
    List<String> fits = tokens.contains(name) ? List.of(name) : names.tokens(name);
    if (fits.isEmpty()) {
      // The short form of a token, as YAML programs and pulumi preview write it.
      fits = tokens.stream().filter(token -> isShortFor(name, token)).toList();
    }
    if (fits.size() == 1) {
      return type(fits.get(0));
    }
    Location file = Location.of(names.schema().document().name());
    if (fits.size() > 1) {
      throw new BadInputException(
          file, name + " is ambiguous. Write the token: " + Words.list(fits, "or") + ".");
    }
    Collection<String> known =
        name.contains(":") ? tokens : tokens.stream().map(names::likelyName).toList();
    throw new BadInputException(
        file, "No resource is called " + name + "." + Words.didYouMean(name, known));
  }

  private static boolean isShortFor(String name, String token) {
    String shorter = token.replaceFirst("/[^:]*:", ":");
    return name.equals(shorter) || name.equals(shorter.replace(":index:", ":"));
  }

  private ResourceType describe(String token) {
    Resource resource = sources == null ? null : sources.names().schema().resources().get(token);
    if (sources == null || resource == null) {
      return new ResourceType(token);
    }
    return new ResourceType(sources, resource, terraformName(sources, token));
  }

  private @Nullable String terraformName(Sources known, String token) {
    String current = known.names().currentOf(token);
    String declared = known.names().declaredName(current);
    ProviderSchema upstream = known.upstream();
    if (declared != null || upstream == null) {
      return declared;
    }
    if (upstreamNames == null) {
      upstreamNames = new HashMap<>();
      for (String name : upstream.resources().keySet()) {
        List<String> tokens = known.names().tokens(name);
        if (tokens.size() == 1) {
          upstreamNames.putIfAbsent(tokens.get(0), name);
        }
      }
    }
    return upstreamNames.get(current);
  }
}
