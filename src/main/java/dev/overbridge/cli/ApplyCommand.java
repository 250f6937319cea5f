package dev.overbridge.cli;

import dev.overbridge.Apply;
import dev.overbridge.ApplyResult;
import dev.overbridge.Overbridge;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "apply",
    header = "Patch the schema and write the Go file, as the table says.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  overbridge apply            in a provider's repository, patch in place",
      "  overbridge apply --check    in CI, exit 1 if anything is out of date",
      "  overbridge apply --schema schema.json --table overrides.yaml --out -"
    })
final class ApplyCommand extends TableCommand {
  @Option(
      names = "--schema",
      paramLabel = "SCHEMA",
      order = 1,
      description =
          "A Pulumi or Terraform schema, exec:BINARY, git:REV:PATH, or - for standard input."
              + " Default: provider/cmd/pulumi-resource-*/schema.json.")
  @Nullable String schema;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 3,
      description =
          "Where the patched schema goes, or - for standard output. Default: in place for a Pulumi"
              + " schema in a file, and else standard output.")
  @Nullable String out;

  @Option(
      names = "--go",
      paramLabel = "FILE",
      arity = "0..1",
      order = 4,
      description = "Write the Go file. Without FILE: overrides_gen.go beside the schema.")
  @Nullable String go;

  @Option(
      names = "--go-package",
      paramLabel = "NAME",
      order = 5,
      description = "The Go file's package. Default: that of the files beside it, or main.")
  @Nullable String goPackage;

  @Option(
      names = "--marks-only",
      order = 6,
      description = "Leave the record out: exactly what tfgen would write, with no way back.")
  boolean marksOnly;

  @Option(
      names = "--check",
      order = 7,
      description = "Write nothing, and exit 1 if a file would change.")
  boolean check;

  @Override
  int run(Console console) {
    Apply apply = configure(console, Overbridge.apply());
    apply.marksOnly(marksOnly).check(check).defaultOut(console.out());
    if (schema != null) {
      apply.schema(source(console, schema));
    }
    if ("-".equals(out)) {
      apply.out(console.out());
    } else if (out != null) {
      apply.out(Path.of(out));
    }
    if ("".equals(go)) {
      apply.goFileBesideSchema();
    } else if (go != null) {
      apply.goFile(Path.of(go));
    }
    if (goPackage != null) {
      apply.goPackage(goPackage);
    }
    ApplyResult result = apply.run();
    if (result.streamed()) {
      console.printError(result.render(format));
      return status(result);
    }
    int status = finish(console, result);
    return check && result.changed() ? FINDINGS : status;
  }

  @Override
  boolean outputIsTaken() {
    return !check && ("-".equals(out) || (out == null && "-".equals(schema)));
  }
}
