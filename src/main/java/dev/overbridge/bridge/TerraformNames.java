package dev.overbridge.bridge;

import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Ties a schema's resources to their Terraform names: by the metadata where it knows, and else by
 * the bridge's naming rules.
 */
public final class TerraformNames {
  private static final String LEGACY_SUFFIX = "_legacy";

  private final PulumiSchema schema;
  private final BridgeMetadata metadata;
  private final Map<String, String> declaredNames = new HashMap<>();
  private final Map<String, List<String>> byShortToken = new HashMap<>();
  private @Nullable TokenRules rules;

  public TerraformNames(PulumiSchema schema, BridgeMetadata metadata) {
    this.schema = schema;
    this.metadata = metadata;
    for (Map.Entry<String, String> entry : metadata.tokens().entrySet()) {
      declaredNames.putIfAbsent(entry.getValue(), entry.getKey());
    }
  }

  public PulumiSchema schema() {
    return schema;
  }

  public BridgeMetadata metadata() {
    return metadata;
  }

  /** Returns the tokens in the schema that a Terraform name fits. Two or more is ambiguous. */
  public List<String> tokens(String terraformName) {
    String declared = metadata.tokens().get(terraformName);
    if (declared != null) {
      return schema.resources().containsKey(declared) ? List.of(declared) : List.of();
    }
    List<String> tokens = new ArrayList<>();
    for (String token : rules().tokens(terraformName)) {
      if (!declaredNames.containsKey(token)) {
        tokens.add(token);
      }
    }
    if (tokens.size() == 1) {
      // A resource that moved to a module leaves a copy in the index, and the name fits only that.
      String current = currentOf(tokens.get(0));
      return List.of(current);
    }
    for (String token : List.copyOf(tokens)) {
      if (tokens.contains(token)) {
        tokens.removeAll(legacyCopies(token));
      }
    }
    return tokens;
  }

  /**
   * Returns the tokens that a name fits, wherever a user writes one: a token, a Terraform name, or
   * the short token of a YAML program. Two or more is ambiguous.
   */
  public List<String> named(String name) {
    if (schema.resources().containsKey(name)) {
      return List.of(name);
    }
    if (!name.contains(":")) {
      return tokens(name);
    }
    if (byShortToken.isEmpty()) {
      for (String token : schema.resources().keySet()) {
        for (String form : TokenRules.shortForms(token)) {
          byShortToken.computeIfAbsent(form, absent -> new ArrayList<>()).add(token);
        }
      }
    }
    return List.copyOf(byShortToken.getOrDefault(name, List.of()));
  }

  /** Returns the one token that a name fits, then its legacy copies. An ambiguous name has none. */
  public Set<String> withLegacyCopies(String name) {
    List<String> fits = named(name);
    Set<String> tokens = new LinkedHashSet<>();
    if (fits.size() == 1) {
      tokens.add(fits.get(0));
      tokens.addAll(legacyCopies(fits.get(0)));
    }
    return tokens;
  }

  /** Returns the resource that a legacy copy is a copy of, or the token itself. */
  public String currentOf(String token) {
    if (schema.resource(token).isDeprecatedUnpatched()) {
      for (String other : schema.resources().keySet()) {
        if (legacyCopies(other).contains(token)
            && !schema.resource(other).isDeprecatedUnpatched()) {
          return other;
        }
      }
    }
    return token;
  }

  /** Returns the name that the metadata gives a token, or null. */
  public @Nullable String declaredName(String token) {
    return declaredNames.get(token);
  }

  /**
   * Returns the declared name, or else one that resolves to this token and may not be upstream's.
   */
  public String likelyName(String token) {
    String declared = declaredNames.get(token);
    return declared != null ? declared : rules().name(token);
  }

  /** Returns the other resources of the schema that are this one under an earlier token. */
  public Set<String> legacyCopies(String token) {
    Resource resource = schema.resource(token);
    Set<String> copies = new LinkedHashSet<>();
    String name = declaredNames.get(token);
    if (name != null) {
      copies.addAll(metadata.pastTokens(name));
      copies.add(metadata.tokens().getOrDefault(name + LEGACY_SUFFIX, token));
    }
    for (String alias : resource.aliasesUnpatched()) {
      // An alias may also point at a resource that upstream still has, with code of its own.
      Resource other = schema.resources().get(alias);
      if (other != null && (other.isDeprecatedUnpatched() || sameInputs(resource, other))) {
        copies.add(alias);
      }
    }
    Set<String> present = new LinkedHashSet<>();
    for (String copy : copies) {
      String ownName = declaredNames.get(copy);
      if (!copy.equals(token)
          && schema.resources().containsKey(copy)
          && (ownName == null || ownName.endsWith(LEGACY_SUFFIX))) {
        present.add(copy);
      }
    }
    return present;
  }

  /** Returns the names of a resource's top-level fields. */
  public FieldNames fields(String token) {
    String name = declaredNames.get(token);
    return name == null ? FieldNames.BY_RULE : metadata.fields(name);
  }

  /**
   * Returns an input path in Pulumi's spelling with every wildcard written out, given one in either
   * spelling whose list wildcards may be left out.
   */
  public PropertyPath resolve(String token, PropertyPath written) throws PathException {
    return resolveAll(token, written).get(0);
  }

  /** Like {@link #resolve}, with a path for each shape of a union, such as one rule or a list. */
  public List<PropertyPath> resolveAll(String token, PropertyPath written) throws PathException {
    Resource resource = schema.resource(token);
    return new PathResolver(schema, resource, resource.inputs(), fields(token), written).resolve();
  }

  /** Like {@link #resolveAll}, for a path that may also be that of an output alone. */
  public List<PropertyPath> resolveInputOrOutput(String token, PropertyPath written)
      throws PathException {
    Resource resource = schema.resource(token);
    try {
      return resolveAll(token, written);
    } catch (PathException asInput) {
      if (resource.outputs().properties().isEmpty()) {
        throw asInput;
      }
      return new PathResolver(schema, resource, resource.outputs(), fields(token), written)
          .resolve();
    }
  }

  private static boolean sameInputs(Resource a, Resource b) {
    return a.inputs().properties().keySet().equals(b.inputs().properties().keySet());
  }

  private TokenRules rules() {
    if (rules == null) {
      rules = new TokenRules(schema);
    }
    return rules;
  }
}
