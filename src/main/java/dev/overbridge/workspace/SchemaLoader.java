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
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.terraform.ProviderSchema;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads whatever stands where a schema goes. Two threads may each load one at once. */
public final class SchemaLoader {
  /** How programs start on Linux, on macOS (one architecture or several) and on Windows. */
  private static final List<String> PROGRAM_MAGIC =
      List.of("7f454c46", "cffaedfe", "cafebabe", "4d5a9000");

  private SchemaLoader() {}

  public static LoadedSchema load(Workspace workspace, InputSource source) {
    if (source.kind() == InputSource.Kind.EXEC) {
      return ofBinary(workspace, source, run(workspace, source.path()));
    }
    Content content = workspace.read(source);
    if (!JsonDocument.looksLikeJson(content)) {
      refuseProgram(content);
      refuseYaml(content);
    }
    JsonDocument document = JsonDocument.parse(content);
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
    try (ProviderClient client = ProviderClient.start(workspace.directory().resolve(binary))) {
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
        : JsonDocument.parse(content);
  }

  private static void refuseProgram(Content content) {
    byte[] bytes = content.bytes();
    if (PROGRAM_MAGIC.contains(HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)))) {
      throw new BadInputException(
          Location.of(content.name()),
          "This is a program, not a schema. To run it as a Terraform provider, put exec: before"
              + " its path.");
    }
  }

  private static void refuseYaml(Content content) {
    if (content.name().matches("(?i).*\\.ya?ml")
        || content.text().lines().anyMatch(line -> line.startsWith("name:"))) {
      throw new BadInputException(
          new Location(content.name(), 1, 0),
          "Schemas in YAML are not supported. Use the schema.json that tfgen writes, or the output"
              + " of pulumi package get-schema.");
    }
  }
}
