package dev.overbridge.cli;

import dev.overbridge.Apply;
import dev.overbridge.ApplyResult;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.file.Path;

final class ApplyCommand extends TableCommand {
  private final Flag<String> schema = option("--schema", "SCHEMA", ANY_SCHEMA + DEFAULT_SCHEMA);
  private final Flag<String> out =
      option(
          "--out",
          "FILE",
          "Where the patched schema goes, or - for standard output. Default: in place for a Pulumi"
              + " schema in a file, and else standard output.");
  private final Flag<String> go =
      add(
          valued("--go", "FILE", String.class)
              .arity("0..1")
              .description(
                  "Write the Go file, which makes the provider obey the table. Default FILE: overrides_gen.go beside the schema. Once that exists, patching in place updates it without this flag."));
  private final Flag<String> goPackage =
      option(
          "--go-package",
          "NAME",
          "The Go file's package. Default: that of the files beside it, or main.");
  private final Flag<Boolean> marksOnly =
      toggle(
          "--marks-only",
          "Write only what tfgen would, such as willReplaceOnChanges, and store no copy of the rows in the schema. A later apply then cannot undo the patch, and diff cannot see the rows.");
  private final Flag<Boolean> check =
      toggle("--check", "Write nothing, and exit 1 if a file would change.");

  ApplyCommand() {
    super(
        "apply",
        "Patch the schema and write the Go file, as the table says.",
        "  overbridge apply            in a provider's repository, patch in place",
        "  overbridge apply --check    in CI, exit 1 if anything is out of date",
        "  overbridge apply --schema schema.json --table overrides.yaml --out -");
  }

  @Override
  int run(Console console) {
    Apply apply = configure(console, Overbridge.apply());
    apply.marksOnly(marksOnly.or(false)).check(check.or(false)).defaultOut(console.out());
    pass(console, schema, apply::schema);
    if ("-".equals(out.get())) {
      apply.out(console.out());
    } else {
      out.ifGiven(file -> apply.out(Path.of(file)));
    }
    if ("-".equals(go.get())) {
      throw new BadInputException(Location.NONE, "--go takes a file. Only the schema can go to -.");
    } else if ("".equals(go.get())) {
      apply.goFileBesideSchema();
    } else {
      go.ifGiven(file -> apply.goFile(Path.of(file)));
    }
    goPackage.ifGiven(apply::goPackage);
    ApplyResult result = apply.run(done -> report(console, done));
    return !result.streamed() && check.or(false) && result.changed() ? FINDINGS : status(result);
  }

  private void report(Console console, ApplyResult result) {
    if (result.streamed()) {
      console.printError(render(result, console.errorScreen()));
    } else {
      print(console, result);
    }
  }

  @Override
  boolean outputIsTaken() {
    return !check.or(false) && out.or(schema.or("")).equals("-");
  }
}
