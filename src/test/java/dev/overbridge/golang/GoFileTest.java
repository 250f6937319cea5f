package dev.overbridge.golang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.gosource.GeneratedFile;
import dev.overbridge.gosource.ProviderKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of the Go file. The rig under src/it compiles it and runs it. */
class GoFileTest {
  private static final PulumiSchema SCHEMA =
      new PulumiSchema(
          JsonDocument.parse(
              Content.of(
                  "schema.json",
                  """
                  {"name": "x",
                   "resources": {
                     "x:index/a:A": {"inputProperties": {
                       "name": {"type": "string"},
                       "rules": {"type": "array", "items": {"$ref": "#/types/x:index/Rule:Rule"}},
                       "named": {"type": "object", "additionalProperties": {"$ref": "#/types/x:index/Rule:Rule"}},
                       "extra": {"$ref": "pulumi.json#/Any"}}},
                     "x:index/b:B": {"inputProperties": {"name": {"type": "string"}}}},
                   "types": {"x:index/Rule:Rule": {"type": "object", "properties": {
                     "port": {"type": "integer"},
                     "tags": {"type": "object", "additionalProperties": {"type": "string"}}}}}}
                  """)));

  private static String render(String resources, ProviderKind kind) {
    Table table =
        Table.read(Content.of("overrides.yaml", "version: 1\nresources: " + resources), List::of);
    TerraformNames names = new TerraformNames(SCHEMA, BridgeMetadata.NONE);
    return GoFile.render(table.resolve(names), "main", kind);
  }

  private static String rows(String resources) {
    String text = render(resources, ProviderKind.UNKNOWN);
    int start = text.indexOf("var overbridgeRows");
    return text.substring(start, text.indexOf("\n\n", start) + 1);
  }

  @Test
  void writesEveryKey() {
    assertThat(
            rows(
                """
                {x_b: {deleteBeforeReplace: true},
                 x_a: {reason: Because., forceNew: [rules.port], replaceOnChanges: [name],
                       deleteBeforeReplace: [rules], ignoreWhenUnset: [named.*.port]}}
                """))
        .isEqualTo(
            """
            var overbridgeRows = map[string]*overbridgeRow{
            \t// Reason: Because.
            \t"x:index/a:A": {
            \t\tforceNew: []overbridgePath{
            \t\t\t{"rules", overbridgeEachElement, "port"},
            \t\t},
            \t\treplaceOnChanges: []overbridgePath{
            \t\t\t{"name"},
            \t\t},
            \t\tdeleteBeforeReplaceFor: []overbridgePath{
            \t\t\t{"rules"},
            \t\t},
            \t\tignoreWhenUnset: []overbridgePath{
            \t\t\t{"named", overbridgeEachKey, "port"},
            \t\t},
            \t},
            \t"x:index/b:B": {
            \t\tdeleteBeforeReplace: true,
            \t},
            }
            """);
  }

  @Test
  void anEmptyTableLeavesOutTheCodeThatAppliesRows() {
    assertThat(GoFile.render(ResolvedTable.EMPTY, "main", ProviderKind.UNKNOWN))
        .contains("func WithOverrides(", "func (g *overbridgeGuard) Delete(", " bucket ")
        .doesNotContain("overbridgeRows");
  }

  @Test
  void tellsMapKeysFromFields() {
    assertThat(rows("{x_a: {forceNew: [named.port.port, rules.tags.port, extra.a.b]}}"))
        .contains(
            "{\"named\", overbridgeKey(\"port\"), \"port\"},",
            "{\"rules\", overbridgeEachElement, \"tags\", overbridgeKey(\"port\")},",
            "{\"extra\", \"a\", \"b\"},");
  }

  @Test
  void theOrderOfTheTableDoesNotMatter() {
    String exact = "x_a: {reason: One., forceNew: [name, rules]}";
    String glob = "\"x_*\": {reason: Two., deleteBeforeReplace: true}";
    assertThat(rows("{" + exact + ", " + glob + "}"))
        .isEqualTo(rows("{" + glob + ", " + exact.replace("name, rules", "rules, name") + "}"))
        .contains("// Reason: One.\n\t// Reason: Two.\n");
  }

  @ParameterizedTest
  @CsvSource({
    "SDK_V2, tfbridge.Main(",
    "PLUGIN_FRAMEWORK, pftfbridge.Main(",
    "MUXED, pftfbridge.MainWithMuxer("
  })
  void eachKindHasItsOwnMain(ProviderKind kind, String call) {
    assertThat(render("{}", kind))
        .containsOnlyOnce("func MainWithOverrides(")
        .contains("\t" + call, "// Provider kind: " + kind.id() + "\n");
  }

  @Test
  void anUnknownKindDoesNotImportTheBridge() {
    assertThat(render("{}", ProviderKind.UNKNOWN))
        .contains("func WithOverrides(")
        .doesNotContain("MainWithOverrides", "pulumi-terraform-bridge", "pulumi/pkg");
  }

  @ParameterizedTest
  @EnumSource
  void isMarkedAsGeneratedAndKeepsToItsOwnNames(ProviderKind kind) {
    String text = render("{}", kind);
    assertThat(text.lines().findFirst().orElseThrow())
        .matches("// Code generated .* DO NOT EDIT\\.");
    assertThat(GeneratedFile.isGenerated(text.replace("\n", "\r\n"))).isTrue();
    assertThat(GeneratedFile.isGenerated("package main\n")).isFalse();
    Pattern declaration = Pattern.compile("(?m)^(?:func|type|var|const) (\\w+)");
    assertThat(declaration.matcher(text).results().map(match -> match.group(1)))
        .hasSizeGreaterThan(20)
        .allMatch(name -> name.matches("overbridge.+|(Main)?WithOverrides"));
  }

  @Test
  void namesStayText() {
    assertThat(GoText.quoted("a\"}\\\n\0\uFEFF\u202E\uD800é🙂"))
        .isEqualTo("\"a\\\"}\\\\\\u000a\\u0000\\ufeff\\u202e\\ufffdé🙂\"");
  }

  @Test
  void reasonsStayComments() {
    assertThat(GoText.comment("Reason", "go:generate a\r\n//go:generate b\u2028\uFEFF\0 c \t"))
        .isEqualTo("// Reason: go:generate a //go:generate b c");
  }

  @Test
  void knowsAPackageName() {
    assertThat(List.of("main", "provider_v2", "é")).allMatch(GeneratedFile::isPackageName);
    assertThat(List.of("", "_", "func", "2x", "a-b", "a b", "main\n", "a/b"))
        .noneMatch(GeneratedFile::isPackageName);
  }
}
