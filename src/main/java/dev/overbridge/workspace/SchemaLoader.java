package dev.overbridge.workspace;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.BridgedProvider;
import dev.overbridge.bridge.ProviderInfo;
import dev.overbridge.bridge.ProviderInfos;
import dev.overbridge.bridge.SchemaListing;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.bridge.Upstream;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.terraform.ProviderSchema;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads whatever stands where a schema goes. Two threads may each load one at once. */
public final class SchemaLoader {
  /** The keys of a Pulumi schema that other manifests with a name, such as npm's, do not have. */
  private static final List<String> SCHEMA_KEYS =
      List.of("resources", "functions", "provider", "meta", "language");

  private SchemaLoader() {}

  public static LoadedSchema load(Workspace workspace, InputSource source) {
    if (source.kind() == InputSource.Kind.EXEC) {
      return ofBinary(workspace, source, run(workspace, source.path()));
    }
    PulumiPlugin plugin = source.plugin();
    JsonDocument document =
        DocumentKind.SCHEMA.parse(
            plugin == null
                ? workspace.read(source)
                : plugin.schema(source.name(), workspace.directory()));
    if (BridgeMetadata.isProviderInfo(document)) {
      return convert(workspace, source, ProviderInfos.readUpstream(document), null);
    }
    JsonValue root = document.root();
    // Terraform's JSON outputs all say their format, and Pulumi's schema never does.
    if (root.isObject()
        && (root.get("format_version").isPresent() || root.get("provider_schemas").isPresent())) {
      Upstream upstream = SchemaListing.read(root, workspace.settings().providerName());
      return convert(workspace, source, upstream, metadata(workspace, source));
    }
    PulumiSchema schema = new PulumiSchema(document);
    if (isAnotherManifest(root)) {
      throw DocumentKind.SCHEMA.refusal(root);
    }
    JsonDocument metadata = metadata(workspace, source);
    BridgeMetadata names = metadata == null ? BridgeMetadata.NONE : BridgeMetadata.read(metadata);
    if (metadata != null && workspace.settings().metadata() != null && names.isForeignTo(schema)) {
      throw anotherProviders(metadata, schema.name());
    }
    return new LoadedSchema(new TerraformNames(schema, names), null, List.of());
  }

  /** Loads the schema that a running provider has sent. */
  public static LoadedSchema ofBinary(
      Workspace workspace, InputSource binary, ProviderSchema schema) {
    return convert(
        workspace, binary, Upstream.ofBinary(binary.path(), schema), metadata(workspace, binary));
  }

  private static ProviderSchema run(Workspace workspace, Path binary) {
    try (ProviderClient client =
        ProviderClient.start(Binaries.locate(workspace.directory(), binary))) {
      return client.schema();
    }
  }

  private static LoadedSchema convert(
      Workspace workspace, InputSource source, Upstream upstream, @Nullable JsonDocument metadata) {
    BridgedProvider bridged =
        BridgedProvider.of(
            metadata == null ? upstream : withMetadata(workspace, upstream, metadata));
    // Lines of the converted text are not the input's, so it must not go by the input's name.
    BridgedProvider.Conversion conversion = bridged.toSchema(source + " (converted)");
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(conversion.schema()));
    return new LoadedSchema(
        new TerraformNames(schema, bridged.names()), bridged, conversion.findings());
  }

  private static Upstream withMetadata(
      Workspace workspace, Upstream upstream, JsonDocument metadata) {
    ProviderInfo info = ProviderInfos.read(metadata);
    if (info.fits(upstream.schema())) {
      return upstream.with(info);
    }
    if (workspace.settings().metadata() == null) {
      return upstream;
    }
    throw anotherProviders(metadata, upstream.name());
  }

  private static BadInputException anotherProviders(JsonDocument metadata, String provider) {
    return new BadInputException(
        Location.of(metadata.name()),
        "This is another provider's metadata: it names no resource of " + provider + ".");
  }

  private static @Nullable JsonDocument metadata(Workspace workspace, InputSource schema) {
    InputSource named = workspace.settings().metadata();
    Content content =
        named != null
            ? workspace.read(named)
            : schema.readSibling(workspace.directory(), Repository.METADATA);
    // A provider embeds the file, so a new one starts with it empty.
    return content == null || (named == null && content.bytes().length == 0)
        ? null
        : DocumentKind.METADATA.parse(content);
  }

  /** A name and a version alone are an empty schema. To npm, "types" is a path. */
  private static boolean isAnotherManifest(JsonValue root) {
    Set<String> keys = root.members().keySet();
    return Collections.disjoint(keys, SCHEMA_KEYS)
        && !root.get("types").isObject()
        && !root.get("config").get("variables").isPresent()
        && !Set.of("name", "version").containsAll(keys);
  }
}
