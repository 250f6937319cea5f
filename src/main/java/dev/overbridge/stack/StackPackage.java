package dev.overbridge.stack;

import dev.overbridge.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One release of a provider, and the resources that a stack manages through it.
 *
 * @param version empty if the stack does not record one
 * @param plugin the plugin that serves it, which for a parameterized package has another name
 * @param parameterization in base64 as the stack has it, or empty
 */
public record StackPackage(
    String name,
    String version,
    String plugin,
    String pluginVersion,
    String parameterization,
    List<StackResource> resources) {

  /**
   * Groups the resources that a provider creates and deletes, whichever instance of it they use.
   */
  public static List<StackPackage> of(StackExport stack) {
    Map<StackPackage, List<StackResource>> groups = new LinkedHashMap<>();
    for (StackResource resource : stack.resources()) {
      if (resource.isCustom() && !resource.isExternal() && !resource.type().startsWith("pulumi:")) {
        groups.computeIfAbsent(release(stack, resource), absent -> new ArrayList<>()).add(resource);
      }
    }
    List<StackPackage> packages = new ArrayList<>();
    groups.forEach(
        (it, resources) ->
            packages.add(
                new StackPackage(
                    it.name,
                    it.version,
                    it.plugin,
                    it.pluginVersion,
                    it.parameterization,
                    resources)));
    return packages;
  }

  private static StackPackage release(StackExport stack, StackResource resource) {
    String name = resource.type().split(":", 2)[0];
    StackResource provider = stack.get(resource.providerUrn());
    if (provider == null) {
      return new StackPackage(name, "", name, "", "", List.of());
    }
    JsonValue inputs = provider.json().get("inputs");
    JsonValue internal = inputs.get("__internal");
    String version = text(inputs.get("version"));
    String parameterization = text(internal.get("parameterization"));
    return parameterization.isEmpty()
        ? new StackPackage(name, version, name, version, "", List.of())
        : new StackPackage(
            name,
            version,
            text(internal.get("name")),
            text(internal.get("version")),
            parameterization,
            List.of());
  }

  private static String text(JsonValue value) {
    return Objects.requireNonNullElse(value.tree().textValue(), "");
  }

  /** Returns {@code NAME@VERSION}, or the name alone. */
  public String label() {
    return version.isEmpty() ? name : name + "@" + version;
  }
}
