package dev.overbridge.cli;

import dev.overbridge.Request;
import java.util.List;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command that reads a schema with a table. */
abstract class TableCommand extends Subcommand {
  static final String ANY_SCHEMA =
      "A Pulumi or Terraform schema: a JSON file, - for standard input, git:REV:PATH for a file in a commit, plugin:NAME[@VERSION] for a Pulumi plugin's, or exec:BINARY to run a Terraform provider and take its own.";
  static final String DEFAULT_SCHEMA = " Default: provider/cmd/pulumi-resource-*/schema.json.";

  private final Flag<String> table =
      shared(
          "--table",
          "FILE",
          "The table, in YAML or JSON. Default: provider/overrides.yaml. In a Pulumi project, audit, diff and plan take the overrides.yaml beside Pulumi.yaml.");
  private final Flag<String> metadata =
      shared(
          "--metadata",
          "FILE",
          "Maps Terraform's names to Pulumi's: bridge-metadata.json, or what the provider prints for -get-provider-info. Default: the bridge-metadata.json beside the schema, if there is one.");
  private final Flag<String> probed =
      shared(
          "--probed",
          "FILE",
          "The file that overbridge probe writes, to say which inputs force a replacement. Default: provider/probed.json, if it is there.");
  private final Flag<String> providerName =
      shared(
          "--provider-name",
          "NAME",
          "Which provider to read from a Terraform schema that has several, such as github or integrations/github.");

  TableCommand(String name, String purpose, String... examples) {
    super(name, purpose, examples);
  }

  private Flag<String> shared(String name, String label, String description) {
    return add(
        valued(name, label, String.class)
            .order(SHARED + spec.options().size())
            .description(description));
  }

  /** Adds the words after {@code --}, which go to Pulumi. */
  final Flag<List<String>> pulumiFlags(String description) {
    PositionalParamSpec words =
        PositionalParamSpec.builder()
            .index("0..*")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .paramLabel("-- PULUMI_FLAGS")
            .description(description)
            .build();
    spec.addPositional(words);
    return new Flag<>(words);
  }

  /** Passes these flags on to a request. */
  final <R extends Request<R>> R configure(Console console, R request) {
    pass(console, table, request::table);
    pass(console, metadata, request::metadata);
    pass(console, probed, request::probed);
    providerName.ifGiven(request::providerName);
    return request.directory(console.directory());
  }
}
