package dev.overbridge.behaviour;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.gosource.GoOverrides;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The provider's Go code: how main.go serves it, and the overrides in resources.go. */
final class GoEvidence implements Evidence {
  private final TerraformNames names;
  private final ProviderCode code;
  private @Nullable Map<String, List<PropertyPath>> forceNew;
  private @Nullable Map<String, List<PropertyPath>> deleteFirst;

  GoEvidence(TerraformNames names, ProviderCode code) {
    this.names = names;
    this.code = code;
  }

  @Override
  public Basis basis() {
    return Basis.GO_CODE;
  }

  /**
   * If a field is marked and the Go code has no override for it, the mark came from upstream. A
   * probe that found an update must then be of another release, so the mark wins.
   */
  @Override
  public @Nullable Effect upstream(ResourceBehaviour resource, PropertyPath field) {
    return resource.probed().get(field) == Effect.UPDATE
            && resource.isMarked(field)
            && !overrides(resource, field)
        ? Effect.REPLACE
        : null;
  }

  @Override
  public boolean overrides(ResourceBehaviour resource, PropertyPath field) {
    if (forceNew == null) {
      forceNew = byToken(code.overrides().forceNew());
    }
    return forceNew.getOrDefault(resource.token(), List.of()).contains(field);
  }

  @Override
  public Boolean bridgeDeletesFirst(ResourceBehaviour resource) {
    if (deleteFirst == null) {
      deleteFirst = byToken(code.overrides().deleteFirst());
    }
    return deleteFirst.containsKey(resource.token());
  }

  @Override
  public @Nullable Framework framework(ResourceBehaviour resource) {
    return switch (code.kind()) {
      // Such a provider may still add resources of its own making, through MuxWith.
      case SDK_V2 ->
          names.metadata().isMuxedToFramework(resource.token()) ? null : Framework.SDK_V2;
      case PLUGIN_FRAMEWORK -> Framework.PLUGIN_FRAMEWORK;
      case MUXED, UNKNOWN -> null;
    };
  }

  private Map<String, List<PropertyPath>> byToken(List<GoOverrides.Entry> entries) {
    Map<String, List<PropertyPath>> paths = new HashMap<>();
    for (GoOverrides.Entry entry : entries) {
      for (String token : names.withLegacyCopies(entry.resource())) {
        try {
          PropertyPath path = names.resolve(token, entry.path()).withoutTrailingWildcards();
          paths.computeIfAbsent(token, absent -> new ArrayList<>()).add(path);
        } catch (PathException expected) {
          // The schema has no such input, so there is no mark to explain.
        }
      }
    }
    return paths;
  }
}
