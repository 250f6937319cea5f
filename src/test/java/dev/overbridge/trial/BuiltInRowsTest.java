package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.files.Content;
import dev.overbridge.table.Table;
import dev.overbridge.trial.IdentityCheck.Claimed;
import dev.overbridge.usecase.AllRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps an unchecked row out of the built-in tables. */
class BuiltInRowsTest {
  private static Path table(String provider) {
    return Path.of("overrides", provider + ".yaml");
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws", "local", "postgresql", "vault"})
  void eachIdentityHasAnExampleForItsServer(String provider) throws IOException {
    assertThat(IdentityTrial.examplesOf(provider).path("types").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(
            IdentityTrial.claimsOf(table(provider)).stream().map(Claimed::type).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws", "github", "local", "postgresql", "vault"})
  void eachRowIsWellFormedAndNamesTheVersionThatItWasCheckedAgainst(String provider)
      throws IOException {
    Table.read(Content.read(provider, table(provider)), AllRules::ids).policy();
    JsonNode table = IdentityTrial.yaml(table(provider));
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, JsonNode> row : table.path("resources").properties()) {
      if (!row.getKey().contains("*")) {
        names.add(row.getKey());
        assertThat(row.getValue().path("reason").asText())
            .as(row.getKey())
            .containsPattern("\\d+\\.\\d+\\.\\d+");
      }
    }

    table.at("/x-built-in/overwrites").forEach(name -> assertThat(names).contains(name.asText()));
    table.at("/x-built-in/tokens").forEach(name -> assertThat(names).contains(name.asText()));
  }
}
