package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Identity;
import dev.overbridge.plan.value.Field;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Layouts;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.Origin;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.ProviderInfo;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One type of resource: its layout, its rows, and how the bridge treats it. */
public final class ResourceType {
  private static final String NAME = "name";

  private final String token;
  private final Catalog.@Nullable Sources sources;
  private final @Nullable Resource resource;
  private final @Nullable String terraformName;
  private final Layout layout;
  private final boolean optionalId;
  private boolean inferred;
  private @Nullable Identity identity;

  ResourceType(String token) {
    this.token = token;
    this.sources = null;
    this.resource = null;
    this.terraformName = null;
    this.layout = Layout.ANY;
    this.optionalId = false;
  }

  ResourceType(Catalog.Sources sources, Resource resource, @Nullable String terraformName) {
    this.token = resource.token();
    this.sources = sources;
    this.resource = resource;
    ProviderSchema provider = sources.upstream();
    ResourceSchema upstream =
        provider == null || terraformName == null ? null : provider.resources().get(terraformName);
    this.terraformName = terraformName;
    Attribute id = upstream == null ? null : upstream.block().attributes().get("id");
    this.optionalId = id != null && id.optional() && id.computed();
    this.layout = Layouts.of(sources.names(), resource, upstream == null ? null : upstream.block());
  }

  public String token() {
    return token;
  }

  /** Returns whether the schema has this type. */
  public boolean isKnown() {
    return resource != null;
  }

  public @Nullable String terraformName() {
    return terraformName;
  }

  public Layout layout() {
    return layout;
  }

  public Overrides row() {
    return sources == null ? Overrides.NONE : sources.rows().of(token);
  }

  /** Returns the row that has a path under one of some keys. A null path is a plain true. */
  public Reason reason(@Nullable PropertyPath path, OverrideKey... keys) {
    for (OverrideKey key : keys) {
      Origin origin = Objects.requireNonNull(sources).rows().origin(token, key, path);
      if (origin != null) {
        return Reason.of(origin);
      }
    }
    throw new IllegalArgumentException("no row has " + path);
  }

  /** Returns what a probe found at a path with wildcards for its indexes and keys. */
  public ProbedPaths.Verdict probed(PropertyPath path) {
    ProbedPaths.Verdict unknown = ProbedPaths.Verdict.UNKNOWN;
    return sources == null ? unknown : sources.probed().of(token).getOrDefault(path, unknown);
  }

  /** Returns whether a field has a mark that came with the schema, not from a row. */
  public boolean hasOwnMark(Field field, Mark mark) {
    return sources != null
        && field.property() != null
        && sources.names().schema().hasOwnMark(field.property(), mark);
  }

  /**
   * Returns whether a field without a mark updates in place. Only the Plugin SDK's resources get
   * marks, and only bridge-metadata.json tells one that needs none from one of the Plugin
   * Framework.
   */
  public boolean isMarked() {
    if (sources == null
        || resource == null
        || sources.names().metadata().isMuxedToFramework(token)) {
      return false;
    }
    PulumiSchema schema = sources.names().schema();
    Predicate<Resource> hasMarks =
        other ->
            other.inputs().properties().values().stream()
                .anyMatch(input -> schema.hasOwnMark(input, Mark.WILL_REPLACE_ON_CHANGES));
    boolean tellsKinds =
        sources.names().metadata().document() != null && !sources.info().complete();
    return hasMarks.test(resource)
        || (tellsKinds && schema.resources().values().stream().anyMatch(hasMarks));
  }

  /** Returns whether upstream is known to use the Plugin SDK, which makes every id optional. */
  public boolean usesSdk() {
    return optionalId || isMarked();
  }

  /** Returns the top-level and nested outputs that the SDKs pass as {@code replaceOnChanges}. */
  public List<PropertyPath> sdkReplaceOnChanges() {
    List<PropertyPath> paths = new ArrayList<>();
    if (sources != null && resource != null) {
      PulumiSchema schema = sources.names().schema();
      for (PropertyPath path : InputPaths.of(schema, resource).keySet()) {
        Property output = schema.propertyAt(resource.outputs(), path);
        if (output != null && schema.hasOwnMark(output, Mark.REPLACE_ON_CHANGES)) {
          paths.add(output.type().throughCollections(path));
        }
      }
    }
    return paths;
  }

  /**
   * Returns the inputs that the bridge makes up a name for. Without the provider's own account,
   * that is a {@code name} which programs may leave out and outputs always have.
   */
  public Set<String> autonamed() {
    if (sources == null || resource == null) {
      return Set.of();
    }
    ProviderInfo.Member info =
        terraformName == null ? null : sources.info().resources().get(terraformName);
    if (info != null && sources.info().complete()) {
      return info.fields().entrySet().stream()
          .filter(field -> field.getValue().autonamed())
          .map(field -> layout.pulumiName(field.getKey()))
          .collect(Collectors.toSet());
    }
    Property name = resource.inputs().get(NAME);
    boolean madeUp =
        name != null
            && !name.isRequired()
            && !name.json().get("default").isPresent()
            && layout.at(NAME).kind() == Layout.Kind.STRING
            && resource.outputs().required().contains(NAME);
    return madeUp ? Set.of(NAME) : Set.of();
  }

  /** Returns what identifies the remote object: by the schema, or else by two sets of inputs. */
  public @Nullable Identity identity(JsonNode oldInputs, JsonNode newInputs) {
    if (sources == null || resource == null) {
      return Identity.withoutSchema(token, oldInputs, newInputs);
    }
    if (!inferred) {
      identity = Identity.of(sources.names().schema(), resource);
      inferred = true;
    }
    return identity;
  }
}
