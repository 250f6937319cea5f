package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Content;
import dev.overbridge.io.JsonDocument;
import dev.overbridge.schema.BridgeMetadata;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.TerraformNames;

/** Loads whatever stands where a schema goes. Two threads may each load one at once. */
final class SchemaLoader {
  private SchemaLoader() {}

  static LoadedSchema load(Workspace workspace, Source source) {
    Content content = workspace.read(source);
    if (!JsonDocument.looksLikeJson(content)) {
      refuseYaml(content);
    }
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(content));
    return new LoadedSchema(new TerraformNames(schema, metadata(workspace, source)), false);
  }

  private static BridgeMetadata metadata(Workspace workspace, Source schema) {
    Source named = workspace.request().metadata;
    Content content =
        named != null
            ? workspace.read(named)
            : schema.readSibling(workspace.directory(), "bridge-metadata.json");
    // A provider embeds the file, so a new one starts with it empty.
    return content == null || (named == null && content.bytes().length == 0)
        ? BridgeMetadata.NONE
        : BridgeMetadata.read(JsonDocument.parse(content));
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
