package dev.overbridge.relay;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.files.Leftovers;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.relay.process.Folders;
import dev.overbridge.relay.process.PulumiProcess;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.stack.Projects;
import dev.overbridge.table.ResourceName;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Plugins' own schemas and Terraform names, kept on disk for as long as the binary stays the same.
 * A schema is fetched only when it is needed, as the largest take minutes. A cache that is deleted
 * or full costs only time.
 */
final class PluginSchemas {
  private static final String PREFIXES = "prefixes.txt";
  private static final String MAPPING = "mapping.json";
  private static final String SCHEMA = "schema.json";

  private final Path cache;
  private final Set<PluginPackage> fresh = ConcurrentHashMap.newKeySet();
  private final Map<Path, Peer> runningFromSource = new ConcurrentHashMap<>();

  PluginSchemas(Path cache) {
    this.cache = cache.resolve("plugins");
  }

  /** Notes an instance of a plugin, which is the one to ask if it has no binary to start. */
  void runs(Path binary, Peer peer) {
    if (!Folders.isProgram(binary)) {
      runningFromSource.put(binary, peer);
    }
  }

  /** Returns a source that starts a plugin in the directory and environment of a Pulumi. */
  PackageSource startedBy(PulumiProcess pulumi) {
    return new PackageSource() {
      @Override
      public Set<String> prefixes(PluginPackage plugin) {
        if (!plugin.hasBinary()) {
          return Set.of(plugin.name());
        }
        byte[] kept = kept(plugin, PREFIXES);
        if (kept != null) {
          return new HashSet<>(new Content(PREFIXES, kept).text().lines().toList());
        }
        try (PluginInterview interview = interview(plugin, pulumi)) {
          return learnPrefixes(plugin, interview.mapping());
        }
      }

      @Override
      public TerraformNames names(PluginPackage plugin) {
        return namesOf(plugin, pulumi);
      }

      /** A script or the dynamic bridge stays the same as its provider changes. */
      @Override
      public boolean forget(PluginPackage plugin) {
        return !fresh.contains(plugin) && file(plugin, SCHEMA).toFile().delete();
      }
    };
  }

  private PluginInterview interview(PluginPackage plugin, PulumiProcess pulumi) {
    ProcessBuilder builder = pulumi.builder().directory(Projects.root(pulumi.directory()).toFile());
    return new PluginInterview(plugin, builder, runningFromSource.get(plugin.binary()));
  }

  private Set<String> learnPrefixes(PluginPackage plugin, byte[] mapping) {
    keep(plugin, MAPPING, mapping);
    Set<String> prefixes = ResourceName.providerWords(plugin.name(), metadata(plugin, mapping));
    keep(plugin, PREFIXES, String.join("\n", prefixes).getBytes(StandardCharsets.UTF_8));
    return prefixes;
  }

  private TerraformNames namesOf(PluginPackage plugin, PulumiProcess pulumi) {
    byte[] mapping = kept(plugin, MAPPING);
    byte[] schema = kept(plugin, SCHEMA);
    if (mapping == null || schema == null) {
      try (PluginInterview interview = interview(plugin, pulumi)) {
        mapping = interview.mapping();
        learnPrefixes(plugin, mapping);
        schema = interview.schema();
        keep(plugin, SCHEMA, schema);
        fresh.add(plugin);
      }
    }
    return new TerraformNames(
        new PulumiSchema(JsonDocument.parse(new Content(plugin.toString(), schema))),
        metadata(plugin, mapping));
  }

  private static BridgeMetadata metadata(PluginPackage plugin, byte[] mapping) {
    return mapping.length == 0
        ? BridgeMetadata.NONE
        : BridgeMetadata.read(JsonDocument.parse(new Content(plugin.toString(), mapping)));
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

  private byte @Nullable [] kept(PluginPackage plugin, String name) {
    try {
      return Files.readAllBytes(file(plugin, name));
    } catch (IOException e) {
      return null;
    }
  }

  /** Nothing shows when a plugin's source has changed, so what that says is not kept. */
  private void keep(PluginPackage plugin, String name, byte[] bytes) {
    if (!plugin.hasBinary()) {
      return;
    }
    Path file = file(plugin, name);
    Path build = file.resolveSibling("");
    for (Path other : Folders.list(build.resolveSibling(""))) {
      if (!other.equals(build)) {
        Leftovers.delete(other);
      }
    }
    // Another run may be writing the same.
    Path draft = build.resolve(name + "." + UUID.randomUUID());
    try {
      Files.createDirectories(build);
      Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Leftovers.delete(draft);
    }
  }
}
