package dev.overbridge.relay.process;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.stack.Projects;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** A Pulumi project, by its Pulumi.yaml. */
record ProjectFile(Path file) {

  /**
   * A plugin that the project takes from a folder.
   *
   * @param version empty for any
   */
  record LocalPlugin(String kind, String name, String version, Path folder) {
    Path binary() {
      return folder.resolve("pulumi-" + kind + "-" + name);
    }

    boolean serves(String wanted, String wantedVersion) {
      return name.equals(wanted)
          && (version.isEmpty()
              || wantedVersion.isEmpty()
              || PluginSearch.isSame(version, wantedVersion));
    }
  }

  /** Keeps a folder called 1.10 or 2024-01-31 from being read as a number or a date. */
  private static final class AsWritten extends Resolver {
    @Override
    protected void addImplicitResolvers() {
      addImplicitResolver(Tag.MERGE, MERGE, "<");
      addImplicitResolver(Tag.NULL, NULL, "~nN\0");
    }
  }

  /** Returns the nearest project in or above a folder, as Pulumi finds it. */
  static @Nullable ProjectFile around(Path start) {
    Path file = Projects.fileAround(start);
    return file == null ? null : new ProjectFile(file);
  }

  /** Returns them in the order in which Pulumi tries them. */
  List<LocalPlugin> localPlugins() {
    List<LocalPlugin> plugins = new ArrayList<>();
    Object root = read();
    addListed(field(field(root, "plugins"), "providers"), StandIns.RESOURCE, plugins);
    addListed(field(field(root, "plugins"), "languages"), StandIns.LANGUAGE, plugins);
    addPackages(root, plugins, new HashSet<>());
    return plugins;
  }

  private void addListed(@Nullable Object list, String kind, List<LocalPlugin> plugins) {
    if (list instanceof List<?> entries) {
      for (Object entry : entries) {
        Path folder = file.resolveSibling(text(entry, "path")).normalize();
        plugins.add(new LocalPlugin(kind, text(entry, "name"), text(entry, "version"), folder));
      }
    }
  }

  /** A local package may have local packages too, whose paths also start at the project. */
  private void addPackages(@Nullable Object root, List<LocalPlugin> plugins, Set<String> seen) {
    if (!(field(root, "packages") instanceof Map<?, ?> packages)) {
      return;
    }
    for (Map.Entry<?, ?> entry : packages.entrySet()) {
      String name = String.valueOf(entry.getKey());
      String source =
          entry.getValue() instanceof String whole
              ? whole.split("@", 2)[0]
              : text(entry.getValue(), "source");
      Path folder = file.resolveSibling(source).normalize();
      // A word alone is the name of a plugin, even if a folder has that name too.
      if (!source.matches("[a-zA-Z0-9-][\\w.-]*|") && Files.isDirectory(folder) && seen.add(name)) {
        Path manifest = manifestAround(folder);
        addPackages(manifest == null ? null : new ProjectFile(manifest).read(), plugins, seen);
        plugins.add(new LocalPlugin(StandIns.RESOURCE, name, "", folder));
      }
    }
  }

  private static @Nullable Path manifestAround(Path start) {
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      for (String extension : List.of("json", "yaml", "yml")) {
        if (Files.isRegularFile(folder.resolve("PulumiPlugin." + extension))) {
          return folder.resolve("PulumiPlugin." + extension);
        }
      }
    }
    return null;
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
      // Pulumi may read it all the same, and start a plugin that it names.
      int line =
          e instanceof MarkedYAMLException marked ? marked.getProblemMark().getLine() + 1 : 1;
      throw new BadInputException(
          new Location(file.toString(), line, 1),
          "This is not valid YAML, so Overbridge cannot tell which plugins it names.");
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
