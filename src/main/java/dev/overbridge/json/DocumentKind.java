package dev.overbridge.json;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import org.jspecify.annotations.Nullable;

/** What a JSON input should be and what writes it, for whoever passes another kind of file. */
public enum DocumentKind {
  SCHEMA(
      "a Pulumi package schema",
      "Pass the schema.json that tfgen writes, the JSON that pulumi package get-schema or tofu providers schema -json prints, or exec: and the path of a Terraform provider."),
  METADATA(
      "bridge-metadata.json",
      "Pass the file that tfgen writes beside schema.json, or what the provider prints for -get-provider-info."),
  PROBE(
      "the JSON that overbridge probe writes",
      "Run overbridge probe again, with --out FILE if you pass it a binary."),
  PREVIEW(
      "the output of pulumi preview --json",
      "Save that command's standard output alone: without 2>&1, and not as a stream of events."),
  STACK_EXPORT(
      "the output of pulumi stack export", "Write one with pulumi stack export --file FILE."),
  STATE(
      "a stack export, or one resource's state as a JSON object",
      "Write an export with pulumi stack export --file FILE."),
  TERRAFORM_PLAN(
      "a Terraform plan in JSON",
      "Run tofu plan -out FILE, and pass what tofu show -json FILE prints. The terraform command works alike.");

  private final String expected;
  private final String source;

  DocumentKind(String expected, String source) {
    this.expected = expected;
    this.source = source;
  }

  /** Checks the syntax. An error says what the file should have been, after its place and cause. */
  public JsonDocument parse(Content content) {
    try {
      return JsonDocument.parse(content);
    } catch (BadInputException e) {
      Finding cause = e.findings().get(0);
      String otherFormat = otherFormat(content);
      if (otherFormat != null) {
        throw new BadInputException(
            Location.of(content.name()),
            otherFormat + " The file should be " + expected + ". " + source);
      }
      throw new BadInputException(
          cause.location(), cause.message() + " The file should be " + expected + ". " + source);
    }
  }

  /** A backend may keep its checkpoints compressed, and a package may have its schema in YAML. */
  private static @Nullable String otherFormat(Content content) {
    byte[] bytes = content.bytes();
    if (bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b) {
      return "This file is compressed with gzip, so pass it through gunzip.";
    }
    return content.name().matches("(?i).*\\.ya?ml")
        ? "This file is YAML, and only JSON is read."
        : null;
  }

  /** Returns the error for valid JSON of another kind. */
  public BadInputException refusal(JsonValue root) {
    return root.error("This is not " + expected + ". " + source);
  }
}
