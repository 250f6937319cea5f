package dev.overbridge.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Models;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shared;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in tables against real schemas. */
class BuiltInTablesIT {
  /** Built in, a misspelt name or path would be left out without a word. */
  @ParameterizedTest
  @ValueSource(strings = {"local", "postgresql", "vault"})
  void everyRowFitsTheVersionThatItWasCheckedAgainst(String name, @TempDir Path folder)
      throws IOException {
    ByteArrayOutputStream patched = new ByteArrayOutputStream();

    Overbridge.apply()
        .schema(Source.exec(RealProviders.offline(name, folder)))
        .table(Source.of(Path.of("overrides", name + ".yaml")))
        .out(patched)
        .run();

    assertThat(patched.toString(StandardCharsets.UTF_8)).contains("\"holdsData\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "providers/github | github:index/actionsSecret:ActionsSecret | [repository, secretName]",
        "releases/github-5.26.0 | github:index/teamMembership:TeamMembership | [teamId, username]",
        "providers/postgresql | postgresql:index/schema:Schema | [database, name]",
        "releases/postgresql-3.7.0 | postgresql:index/grantRole:GrantRole | [grantRole, role]"
      })
  void aReleasedProviderIsKnownByItsSchema(String folder, String token, String identity) {
    Content schema = Content.read(folder, Shared.schema(folder));

    ResourceBehaviour type = Models.of(new PulumiSchema(JsonDocument.parse(schema))).of(token);

    assertThat(type.identity().basis()).isEqualTo(Basis.BUILT_IN);
    assertThat(type.completeIdentity()).hasToString(identity);
  }
}
