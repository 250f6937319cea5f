package dev.overbridge.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.files.Content;
import dev.overbridge.property.Values;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.SafeAdvice;
import dev.overbridge.testing.ScriptedProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Holds the Java to the cases that the Go file is held to. */
class GuardCasesTest {
  private static final Duration DEADLINE = Duration.ofSeconds(2);

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(1000);
    String text = Files.readString(Path.of("src/test/resources/guard-cases.yaml"));
    JsonNode cases = new ObjectMapper().valueToTree(new Yaml(options).load(text));
    assertThat(cases).hasSizeGreaterThan(40);
    return Values.elements(cases).stream()
        .map(c -> dynamicTest(c.get("name").asText(), () -> check(c)));
  }

  private static void check(JsonNode c) {
    ScriptedProvider provider = new ScriptedProvider(c, row(c));
    Guard guard = new Guard(provider, DEADLINE);
    ManagedObject old = provider.add(c.get("old"));
    for (JsonNode survivor : c.get("survivors")) {
      for (int i = 0; i < survivor.path("copies").asInt(1); i++) {
        JsonNode copy = Acme.parse(survivor.toString().replace("$", String.valueOf(i)));
        deploy(guard, provider.add(copy), survivor.get("how").asText());
      }
    }
    assertThat(provider.questions).as("calls before any delete").hasValue(0);

    Throwable failure =
        catchThrowable(() -> guard.delete(old, false, () -> {}, () -> provider.deleteOld(old)));

    assertThat(failure != null)
        .as("%s", failure)
        .isEqualTo(texts(c.path("fails")).contains("delete"));
    assertThat(provider.writes).isEqualTo(texts(c.get("writes")));
    assertThat(provider.rules()).isEqualTo(texts(c.get("findings")));
    assertThat(provider.questions.get())
        .isLessThanOrEqualTo(c.path("calls").asInt(Integer.MAX_VALUE));
    String said =
        provider.progress
            + provider.findings.stream()
                .map(f -> f.message() + f.remedy())
                .collect(Collectors.joining());
    assertThat(said).contains(c.path("says").asText()).doesNotContain("hunter");
    SafeAdvice.check(provider.findings);
  }

  static void deploy(Guard guard, ManagedObject object, String how) {
    if (!how.equals("refreshed")) {
      guard.checked(object.urn());
    }
    if (how.equals("made") || how.equals("partly")) {
      guard.write(object, true, () -> object);
    } else {
      guard.diffed(object, false);
    }
    if (how.equals("checkedAgain")) {
      guard.checked(object.urn());
    }
  }

  private static Row row(JsonNode c) {
    String token = MadeUpSchema.token("It");
    String table =
        "{\"resources\": {\"" + token + "\": " + (c.has("row") ? c.get("row") : "{}") + "}}";
    return Table.read(Content.of("table", table), List::of)
        .withoutSchema(token, Values.keys(c.at("/old/inputs")));
  }

  private static List<String> texts(JsonNode list) {
    return Values.elements(list).stream().map(JsonNode::asText).toList();
  }
}
