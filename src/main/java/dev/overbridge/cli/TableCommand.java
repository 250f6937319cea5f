package dev.overbridge.cli;

import dev.overbridge.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads a schema with a table. */
abstract class TableCommand extends Subcommand {
  @Option(
      names = "--table",
      paramLabel = "FILE",
      order = 2,
      description = "The table, in YAML or JSON. Default: provider/overrides.yaml.")
  @Nullable String table;

  @Option(
      names = "--metadata",
      paramLabel = "FILE",
      order = 50,
      description =
          "bridge-metadata.json or -get-provider-info output. Default: beside the schema.")
  @Nullable String metadata;

  @Option(
      names = "--probed",
      paramLabel = "FILE",
      order = 51,
      description = "The output of probe --format json. Default: provider/probed.json.")
  @Nullable String probed;

  @Option(
      names = "--provider-name",
      paramLabel = "NAME",
      order = 52,
      description = "Which provider, of a Terraform schema that has several.")
  @Nullable String providerName;

  /** Passes these flags on to a request. */
  final <R extends Request<R>> R configure(Console console, R request) {
    request.directory(console.directory());
    if (table != null) {
      request.table(source(console, table));
    }
    if (metadata != null) {
      request.metadata(source(console, metadata));
    }
    if (probed != null) {
      request.probed(source(console, probed));
    }
    if (providerName != null) {
      request.providerName(providerName);
    }
    return request;
  }
}
