package dev.overbridge.relay.process;

import dev.overbridge.files.Content;
import dev.overbridge.stack.Projects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** A Pulumi project, by its Pulumi.yaml. */
public record ProjectFile(Path file) {

  /**
   * A provider that the project takes from a folder.
   *
   * @param version empty for any
   * @param key the part of the file that names it
   */
  record LocalProvider(String name, String version, Path folder, String key) {}

  /** Keeps a folder called 1.10 or 2024-01-31 from being read as a number or a date. */
  private static final class AsWritten extends Resolver {
    @Override
    protected void addImplicitResolvers() {
      addImplicitResolver(Tag.MERGE, MERGE, "<");
      addImplicitResolver(Tag.NULL, NULL, "~nN\0");
    }
  }

  /** Returns the nearest project in or above a folder, as Pulumi finds it. */
  public static @Nullable ProjectFile around(Path start) {
    Path file = Projects.fileAround(start);
    return file == null ? null : new ProjectFile(file);
  }

  List<LocalProvider> localProviders() {
    List<LocalProvider> providers = new ArrayList<>();
    Object root = read();
    if (field(field(root, "plugins"), "providers") instanceof List<?> entries) {
      for (Object entry : entries) {
        Path folder = file.resolveSibling(text(entry, "path"));
        providers.add(
            new LocalProvider(
                text(entry, "name"), text(entry, "version"), folder, "plugins.providers"));
      }
    }
    if (field(root, "packages") instanceof Map<?, ?> packages) {
      for (Map.Entry<?, ?> entry : packages.entrySet()) {
        String source =
            entry.getValue() instanceof String whole ? whole : text(entry.getValue(), "source");
        if (source.startsWith(".") || source.startsWith("/")) {
          String name = String.valueOf(entry.getKey());
          providers.add(new LocalProvider(name, "", file.resolveSibling(source), "packages"));
        }
      }
    }
    return providers;
  }

  private @Nullable Object read() {
    String text = Content.read(file.toString(), file).text();
    // A YAML program is in the same file, and may be long.
    if (!text.contains("plugins") && !text.contains("packages")) {
      return null;
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    try {
      DumperOptions unused = new DumperOptions();
      return new Yaml(
              new SafeConstructor(options),
              new Representer(unused),
              unused,
              options,
              new AsWritten())
          .load(text.replace('\t', ' '));
    } catch (YAMLException e) {
      // Pulumi has read it. A provider that goes unrelayed is still noticed, when the program ends.
      return null;
    }
  }

  private static @Nullable Object field(@Nullable Object object, String name) {
    return object instanceof Map<?, ?> map ? map.get(name) : null;
  }

  private static String text(@Nullable Object object, String name) {
    Object value = field(object, name);
    return value == null ? "" : value.toString();
  }
}
