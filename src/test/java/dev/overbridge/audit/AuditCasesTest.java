package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.AuditResult;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.property.Values;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.SafeAdvice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.yaml.snakeyaml.Yaml;

/** Runs audit/cases.yaml. Every suggested table must also be safe, and one that apply takes. */
class AuditCasesTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/audit/cases.yaml"));
    JsonNode cases = new ObjectMapper().valueToTree(new Yaml().load(text));
    assertThat(cases).hasSizeGreaterThan(40);
    return Values.elements(cases).stream().map(c -> dynamicTest(c.toString(), () -> check(c)));
  }

  private static void check(JsonNode c) {
    String type = c.get("type").asText();
    String description =
        c.has("importedBy")
            ? MadeUpSchema.importedBy("using " + c.get("importedBy").asText() + ".", example(c))
            : "";
    String schema =
        new MadeUpSchema().resource(type, description, c.get("properties").asText()).toString();
    String table =
        c.has("row")
            ? "resources: {'%s': %s}".formatted(MadeUpSchema.token(type), c.get("row").asText())
            : "";

    AuditResult result = audit(schema, table);

    List<Finding> found = ofTheResource(result);
    String suggested = result.suggestedTable();
    if (c.has("finding")) {
      assertThat(found.stream().map(f -> f.level().label() + " " + f.rule().id()))
          .as("%s", c)
          .isEqualTo(c.get("finding").isNull() ? List.of() : List.of(c.get("finding").asText()));
    }
    if (c.has("triggers")) {
      assertThat(found.get(0).details().get("triggers")).isEqualTo(texts(c.get("triggers")));
    }
    if (c.has("warnsOf")) {
      assertThat(found).singleElement().extracting(Finding::level).isNotEqualTo(Level.NOTE);
      assertThat(found.get(0).details().get("triggers").toString())
          .contains(c.get("warnsOf").asText());
    }
    if (c.has("identity")) {
      assertThat(suggested).contains(MadeUpSchema.token(type));
      assertThat(suggested.lines().filter(line -> line.contains("identity: ")))
          .as("%s", c)
          .isEqualTo(
              c.get("identity").isNull()
                  ? List.of()
                  : List.of("    identity: " + texts(c.get("identity"))));
    }
    if (c.has("advice")) {
      boolean offered = c.get("advice").asText().equals("last-resort");
      assertThat(found).isNotEmpty();
      assertThat(suggested.contains("deleteBeforeReplace")).as("%s", suggested).isEqualTo(offered);
      if (offered) {
        AuditResult answered = audit(schema, suggested.replace("\n  # ", "\n  "));
        assertThat(AuditReport.risks(answered.findings())).isEmpty();
      }
    }
    SafeAdvice.check(found);
    SafeAdvice.checkText(suggested);
    assertThat(Acme.apply(schema, suggested, false).result().hasFindingsAt(Level.WARNING))
        .isFalse();
  }

  private static String example(JsonNode c) {
    return c.get("importedBy").asText().contains(":") ? "a:b" : "x";
  }

  private static AuditResult audit(String schema, String table) {
    return Overbridge.audit()
        .schema(Source.of("schema.json", schema))
        .table(Source.of("t.yaml", table))
        .run();
  }

  private static List<Finding> ofTheResource(AuditResult result) {
    return result.findings().stream().filter(finding -> finding.resource() != null).toList();
  }

  private static List<String> texts(JsonNode list) {
    return Values.elements(list).stream().map(JsonNode::asText).toList();
  }
}
