package dev.overbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Acme;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApplyCommandTest {
  private static final String ROWS =
      "version: 1\nresources:\n  acme_site:\n    forceNew: tags\n    deleteBeforeReplace: true\n";

  @TempDir Path root;
  private Path schema;
  private Path table;
  private Path goFile;

  @BeforeEach
  void layOutARepository() throws IOException {
    Path command = Files.createDirectories(root.resolve("provider/cmd/pulumi-resource-acme"));
    schema = Files.writeString(command.resolve("schema.json"), Acme.schema());
    table = Files.writeString(root.resolve("provider/overrides.yaml"), ROWS);
    goFile = command.resolve("overrides_gen.go");
  }

  @Test
  void needsNoFlagAnywhereInARepository() throws IOException {
    Cli first = Cli.runIn(Files.createDirectories(root.resolve("sdk/go")), "apply");
    Files.setLastModifiedTime(schema, FileTime.fromMillis(1000));
    Cli second = Cli.runIn(root, "apply");

    assertThat(first.status()).isZero();
    assertThat(first.out())
        .contains("1 resource changed, 1 mark added.")
        .contains("Site: forceNew [tags], deleteBeforeReplace")
        .containsOnlyOnce("[go-file-needed]");
    assertThat(schema).hasContent(Acme.apply(ROWS).text());
    assertThat(second.out())
        .contains("provider/cmd/pulumi-resource-acme/schema.json is up to date");
    assertThat(Files.getLastModifiedTime(schema).toMillis()).isEqualTo(1000);
  }

  @Test
  void readsTheMetadataBesideTheSchema() throws IOException {
    Files.writeString(table, ROWS.replace("acme_site", "acme_web"));
    assertThat(Cli.runIn(root, "apply").status()).isEqualTo(2);

    Files.writeString(
        schema.resolveSibling("bridge-metadata.json"),
        "{\"auto-aliasing\": {\"resources\": {\"acme_web\": {\"current\": \"%s\"}}}}"
            .formatted(Acme.SITE));
    assertThat(Cli.runIn(root, "apply").status()).isZero();
  }

  @Test
  void refusesAnotherProvidersMetadata() throws IOException {
    Files.writeString(
        root.resolve("m.json"),
        "{\"auto-aliasing\": {\"resources\": {\"b_c\": {\"current\": \"b:index/c:C\"}}}}");

    assertThat(Cli.runIn(root, "apply", "--metadata", "m.json").err())
        .startsWith("m.json: error: This is another provider's metadata");
  }

  @Test
  void checkAnnotatesTheRowAndWritesNothing() {
    Cli run = Cli.runIn(root, "apply", "--check", "--format", "github", "--fail-on", "never");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("::error file=provider/overrides.yaml,line=4,col=15,");
    assertThat(schema).hasContent(Acme.schema());
  }

  @Test
  void checkNoticesADeletedRowAndApplyTakesItBack() throws IOException {
    Cli.runIn(root, "apply");
    assertThat(Cli.runIn(root, "apply", "--check").status()).isZero();

    Files.writeString(table, "version: 1\nresources:\n");
    Cli check = Cli.runIn(root, "apply", "--check", "--format=json");

    assertThat(check.status()).isEqualTo(1);
    assertThat(check.json().at("/findings/0/resource").asText()).isEqualTo(Acme.SITE);
    assertThat(Cli.runIn(root, "apply").out()).contains("1 mark removed");
    assertThat(schema).hasBinaryContent(Acme.schema().getBytes(UTF_8));
  }

  @Test
  void keepsTheGoFileCurrentOnceItIsThere() throws IOException {
    assertThat(Cli.runIn(root, "apply", "--go").out()).doesNotContain("go-file-needed");
    assertThat(goFile).content().contains(Acme.SITE);

    Files.writeString(goFile, Files.readString(goFile) + "// edited\n");
    assertThat(Cli.runIn(root, "apply", "--check").status()).isEqualTo(1);
    Cli.runIn(root, "apply");
    assertThat(Cli.runIn(root, "apply", "--check").status()).isZero();
  }

  @Test
  void writesTheSchemaAndTheGoFileOrNeither() {
    Cli run = Cli.runIn(root, "apply", "--go", "provider/overrides.yaml/x.go");

    assertThat(run.status()).isEqualTo(2);
    assertThat(schema).hasContent(Acme.schema());
  }

  @Test
  void filtersStandardInputWithTheSummaryOnStandardError() {
    Cli run = Cli.runWithInput(root, Acme.schema().getBytes(UTF_8), "apply", "--schema", "-");

    assertThat(run.out()).isEqualTo(Acme.apply(ROWS).text());
    assertThat(run.err()).contains("Patched <stdin>");
  }

  @Test
  void metadataMayHoldASchemasKeys() throws IOException {
    String stray = "{\"name\": \"acme\", \"meta\": {}, \"provider\": {}, \"resources\": {}";
    String names = "{\"resources\": {\"acme_old\": {\"current\": \"acme:index/site:Site\"}}}";
    Files.writeString(schema.resolveSibling("bridge-metadata.json"), stray + "}");
    Files.writeString(root.resolve("stray.json"), stray + "}");
    Files.writeString(root.resolve("names.json"), stray + ", \"auto-aliasing\": " + names + "}");

    assertThat(Cli.runIn(root, "apply").status()).isZero();
    assertThat(Cli.runIn(root, "apply", "--metadata", "stray.json").err())
        .contains("not bridge-metadata.json");
    Files.writeString(table, "resources: {acme_old: {forceNew: tags}}");
    assertThat(Cli.runIn(root, "apply", "--metadata", "names.json").status()).isZero();
  }

  @Test
  void keepsASchemasEncoding() throws IOException {
    Files.write(schema, ("\ufeff" + Acme.schema()).getBytes(UTF_16LE));
    Cli.runIn(root, "apply");

    assertThat(schema).hasBinaryContent(("\ufeff" + Acme.apply(ROWS).text()).getBytes(UTF_16LE));
  }

  @Test
  void badInputIsOnStandardErrorAndInTheFormatAskedFor() throws IOException {
    Files.writeString(table, ROWS.replace("tags", "tagz"));
    Cli run = Cli.runIn(root, "apply", "--format", "github", "--out", "new/out.json");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("provider/overrides.yaml:4:15: error: ").contains("tags");
    assertThat(run.out()).startsWith("::error file=provider/overrides.yaml,line=4,col=15,");
    assertThat(root.resolve("new")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          name: acme~resources: {}                | the JSON that pulumi package get-schema
          {"name": "a", "types": "a.d.ts"}        | not a Pulumi package schema
          ''                                      | The file is empty
          [1]                                     | not a Pulumi package schema
          {"name": "acme", "resources": []}       | "resources" should be an object
          {"name": "acme", "resources": {"a": 1}} | A resource should be an object
          {"name": "acme",~                       | schema.json:2:1: error: Not valid JSON
          """)
  void refusesABadSchemaAndLeavesIt(String text, String message) throws IOException {
    Files.writeString(schema, text.replace('~', '\n'));
    Cli run = Cli.runIn(root, "apply");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.out()).isEmpty();
    assertThat(schema).hasContent(text.replace('~', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          apply --schema missing.json          | missing.json: error: Cannot read it: no such file
          apply --table provider               | provider: error: This is a folder
          apply --out provider/overrides.yaml  | would overwrite an input
          apply --schema - --table -           | Only one input
          apply --out - --go                   | --go needs a file's name
          apply --go -                         | --go takes a file
          apply --go-package p                 | needs a Go file
          apply --chek                         | --check
          apply --format xml                   | --format
          aply                                 | Did you mean apply?
          """)
  void refusesBadUsage(String line, String message) {
    Cli run =
        Cli.runWithInput(
            root, "{\"name\":\"acme\"}".getBytes(UTF_8), (Object[]) line.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(table).hasContent(ROWS);
  }

  @Test
  void saysWhatToPassOutsideARepository(@TempDir Path elsewhere) {
    assertThat(Cli.runIn(elsewhere, "apply").err()).contains("Pass --schema");
  }

  @Test
  void refusesASchemaOverTheLimitWithoutReadingIt() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(schema.toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }
    assertThat(Cli.runIn(root, "apply").err()).contains("over the limit of 2 GB");
  }

  @ParameterizedTest
  @CsvSource({
    "provider/cmd/pulumi-resource-acme/bridge-metadata.json, --marks-only",
    "provider/probed.json, --marks-only",
    "names.json, --metadata=names.json"
  })
  void overwritesNoOtherInput(String file, String flag) throws IOException {
    Path input = Files.writeString(root.resolve(file), "{\"resources\": {}}");

    assertThat(Cli.runIn(root, "apply", "--out", file, flag).err()).contains("overwrite an input");
    assertThat(input).hasContent("{\"resources\": {}}");
  }

  @Test
  void saysWhatWritesAMissingTableOrSchema() throws IOException {
    Files.delete(table);
    assertThat(Cli.runIn(root, "apply").err()).contains("overbridge init writes one");
    Files.delete(schema);
    assertThat(Cli.runIn(root, "apply").err()).contains("make tfgen writes one");
  }

  @Test
  void bringsBackAGoFileThatMainCalls() throws IOException {
    Files.writeString(
        goFile.resolveSibling("main.go"),
        "package main\n\nfunc main() {\n\tMainWithOverrides(\"acme\", v, info, schema)\n}\n");
    Cli.runIn(root, "apply");
    assertThat(goFile).content().contains("func MainWithOverrides(pkg string");

    Files.delete(goFile);
    Cli check = Cli.runIn(root, "apply", "--check");
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains("overrides_gen.go is out of date");

    Cli.runIn(root, "apply", "--go", goFile.resolveSibling("other.go"));
    Cli.runIn(root, "apply");
    assertThat(goFile).as("a second copy would not compile").doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "func main() { serve(acme.WithOverrides(s)) }",
        "func main() { WithOverrides(s) }\nfunc WithOverrides(s S) {}",
        "// MainWithOverrides(a, b, c, d)"
      })
  void addsNoGoFileThatMainDoesNotLack(String code) throws IOException {
    Files.writeString(goFile.resolveSibling("main.go"), "package main\n\n" + code + "\n");

    assertThat(Cli.runIn(root, "apply").status()).isZero();
    assertThat(goFile).doesNotExist();
  }

  @Test
  void aStaleCopyOfAPatchedSchemaCountsRowsAndNotChanges() {
    Cli.runIn(root, "apply");

    assertThat(Cli.runIn(root, "apply", "--check", "--out", "copy.json").out())
        .contains("copy.json is out of date: 1 resource with rows.");
  }
}
