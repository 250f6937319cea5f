package dev.overbridge.relay;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Leftovers;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.relay.process.Folders;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResourceName;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Plugins' own schemas and Terraform names, kept on disk for as long as the binary stays the same.
 * A schema is fetched only when it is needed, as the largest take minutes.
 */
final class PluginSchemas implements PackageSource {
  private static final String PREFIXES = "prefixes.txt";
  private static final String MAPPING = "mapping.json";
  private static final String SCHEMA = "schema.json";

  private final Path cache;
  private final Function<PluginPackage, PluginInterview> interviews;
  private final Set<PluginPackage> fresh = ConcurrentHashMap.newKeySet();

  PluginSchemas(Path cache, Function<PluginPackage, PluginInterview> interviews) {
    this.cache = cache.resolve("plugins");
    this.interviews = interviews;
  }

  @Override
  public Set<String> prefixes(PluginPackage plugin) {
    Path file = file(plugin, PREFIXES);
    if (!Files.exists(file)) {
      try (PluginInterview interview = interviews.apply(plugin)) {
        learnNames(plugin, interview);
      }
    }
    return new HashSet<>(Content.read(file.toString(), file).text().lines().toList());
  }

  private void learnNames(PluginPackage plugin, PluginInterview interview) {
    byte[] mapping = interview.mapping();
    store(plugin, MAPPING, mapping);
    Set<String> prefixes =
        ResourceName.providerWords(
            plugin.name(), metadata(new Content(plugin.toString(), mapping)));
    store(plugin, PREFIXES, String.join("\n", prefixes).getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public TerraformNames names(PluginPackage plugin) {
    if (!Files.exists(file(plugin, SCHEMA)) || !Files.exists(file(plugin, MAPPING))) {
      try (PluginInterview interview = interviews.apply(plugin)) {
        learnNames(plugin, interview);
        store(plugin, SCHEMA, interview.schema());
        fresh.add(plugin);
      }
    }
    return new TerraformNames(
        new PulumiSchema(JsonDocument.parse(Content.read(plugin.toString(), file(plugin, SCHEMA)))),
        metadata(Content.read(plugin.toString(), file(plugin, MAPPING))));
  }

  private static BridgeMetadata metadata(Content mapping) {
    return mapping.bytes().length == 0
        ? BridgeMetadata.NONE
        : BridgeMetadata.read(JsonDocument.parse(mapping));
  }

  /**
   * The cache can be stale: a script or the dynamic bridge stays the same as its provider changes.
   */
  @Override
  public boolean forget(PluginPackage plugin) {
    return !fresh.contains(plugin) && file(plugin, SCHEMA).toFile().delete();
  }

  private Path file(PluginPackage plugin, String name) {
    byte[] parameters =
        plugin.parameters() == null ? new byte[0] : plugin.parameters().toByteArray();
    String key = plugin.binary() + Arrays.toString(parameters);
    return cache
        .resolve(
            plugin.plugin() + "-" + UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)))
        .resolve(plugin.binary().toFile().length() + "-" + plugin.binary().toFile().lastModified())
        .resolve(name);
  }

  private void store(PluginPackage plugin, String name, byte[] bytes) {
    Path file = file(plugin, name);
    Path build = file.resolveSibling("");
    try {
      for (Path other : Folders.list(build.resolveSibling(""))) {
        if (!other.equals(build)) {
          Leftovers.delete(other);
        }
      }
      // Another run may be writing the same.
      Path draft = Files.createTempFile(Files.createDirectories(build), name, "");
      Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw IoErrors.cannot("write", file.toString(), e);
    }
  }
}
