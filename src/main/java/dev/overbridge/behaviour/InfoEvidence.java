package dev.overbridge.behaviour;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.FieldInfo;
import dev.overbridge.bridge.FieldNames;
import dev.overbridge.bridge.ProviderInfo;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Shape;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bridge's own account: the output of {@code -get-provider-info}, or bridge-metadata.json. */
final class InfoEvidence implements Evidence {
  private final TerraformNames names;
  private final Supplier<ProviderInfo> source;
  private final Map<String, Map<PropertyPath, FieldInfo>> fields = new HashMap<>();
  private @Nullable ProviderInfo info;

  /** {@code source} gives the output of {@code -get-provider-info}, and is asked once at most. */
  InfoEvidence(TerraformNames names, Supplier<ProviderInfo> source) {
    this.names = names;
    this.source = source;
  }

  @Override
  public Basis basis() {
    return Basis.PROVIDER_INFO;
  }

  @Override
  public @Nullable Effect upstream(ResourceBehaviour resource, PropertyPath field) {
    FieldInfo known = fields(resource).get(field);
    return known != null && known.forceNew() ? Effect.REPLACE : null;
  }

  @Override
  public Collection<PropertyPath> replaceCandidates(ResourceBehaviour resource) {
    return fields(resource).keySet();
  }

  @Override
  public boolean overrides(ResourceBehaviour resource, PropertyPath field) {
    FieldInfo known = fields(resource).get(field);
    return known != null && !known.forceNew() && known.forceNewOverride() != null;
  }

  @Override
  public @Nullable Framework framework(ResourceBehaviour resource) {
    BridgeMetadata metadata = names.metadata();
    if (metadata.isMuxedToFramework(resource.token())) {
      return Framework.PLUGIN_FRAMEWORK;
    }
    // An unmuxed provider is of one kind throughout, and only SDKv2 shows ForceNew.
    boolean sdk =
        metadata.isMuxed(resource.token())
            || (metadata.showsNoMux() && resource.provider().showsMarks())
            || fields(resource).values().stream().anyMatch(FieldInfo::forceNew);
    return sdk ? Framework.SDK_V2 : null;
  }

  @Override
  public @Nullable Set<String> autoNamed(ResourceBehaviour resource) {
    if (member(resource) == null) {
      return null;
    }
    Set<String> inputs = new TreeSet<>();
    for (Map.Entry<PropertyPath, FieldInfo> field : fields(resource).entrySet()) {
      if (field.getKey().isTopLevel() && field.getValue().autonamed()) {
        inputs.add(field.getKey().topLevel());
      }
    }
    return inputs;
  }

  private ProviderInfo.@Nullable Member member(ResourceBehaviour resource) {
    if (info == null) {
      info = source.get();
    }
    String name = info.complete() ? names.declaredName(names.currentOf(resource.token())) : null;
    return name == null ? null : info.resources().get(name);
  }

  private Map<PropertyPath, FieldInfo> fields(ResourceBehaviour resource) {
    Map<PropertyPath, FieldInfo> found = fields.get(resource.token());
    if (found == null) {
      found = new HashMap<>();
      ProviderInfo.Member member = member(resource);
      if (member != null) {
        index(
            member.fields(),
            names.fields(resource.token()),
            resource.schema().inputs(),
            PropertyPath.ROOT,
            found);
      }
      fields.put(resource.token(), found);
    }
    return found;
  }

  private void index(
      Map<String, FieldInfo> infos,
      FieldNames fieldNames,
      Shape shape,
      PropertyPath at,
      Map<PropertyPath, FieldInfo> found) {
    for (Map.Entry<String, FieldInfo> field : infos.entrySet()) {
      Property property = fieldNames.property(shape, field.getKey());
      if (property != null) {
        PropertyPath path = at.key(property.name());
        found.put(path, field.getValue());
        Shape nested = names.schema().objectType(property.type().innermost());
        if (nested != null) {
          index(
              field.getValue().fields(),
              fieldNames.inside(shape, property),
              nested,
              property.type().throughCollections(path),
              found);
        }
      }
    }
  }
}
