package dev.overbridge.audit;

import static dev.overbridge.testing.DemoRepository.MAIN;
import static dev.overbridge.testing.DemoRepository.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.testing.DemoRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a maintainer is still asked for, once the provider is built with the Go file. */
class BuiltInGuardTest {
  private static final String SECRET = "demo:index/secret:Secret";

  private DemoRepository repo;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    repo = DemoRepository.copyTo(folder);
  }

  private JsonNode audit() {
    return repo.run("audit", "--format=json").json();
  }

  private String verdict(String token) {
    for (JsonNode finding : audit().get("findings")) {
      if (finding.path("resource").asText().equals(token)) {
        return finding.get("level").asText() + " " + finding.get("rule").asText();
      }
    }
    return "nothing";
  }

  @Test
  void anObjectThatHoldsNothingIsLeftToTheGuard() throws IOException {
    String unguarded = repo.read(MAIN);
    repo.run("init");

    assertThat(verdict(SECRET)).isEqualTo("nothing");
    JsonNode audit = audit();
    assertThat(audit.get("guarded")).map(JsonNode::asText).contains(SECRET);
    assertThat(audit.get("counts").valueStream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(2 * audit.at("/counts/resources").asInt());
    assertThat(repo.run("audit", "--suggest").out()).doesNotContain(SECRET);

    repo.write(MAIN, unguarded);
    assertThat(verdict(SECRET)).as("a Go file that is not used").isEqualTo("error silent-loss");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          secret:Secret | {readBack: false}                          | error silent-loss
          secret:Secret | {readBack: false, identity: [secret_name]} | nothing
          secret:Secret | {holdsData: true}                          | note silent-loss
          zone:Zone     | {reason: It seems to hold data.}           | warning duplicate-create
          zone:Zone     | {holdsData: true}                          | note duplicate-create
          zone:Zone     | {holdsData: false}                         | warning duplicate-create
          zone:Zone     | {identity: [zone_name]}                    | note duplicate-create
          """)
  void whatTheGuardCannotDoIsStillFound(String type, String row, String expected)
      throws IOException {
    repo.run("init");
    repo.append(TABLE, "  \"demo:index/%s\": %s\n".formatted(type, row));

    assertThat(verdict("demo:index/" + type)).isEqualTo(expected);
  }

  @Test
  void aRowThatReplacesARestorableObjectNeedsNoIdentity() throws IOException {
    repo.write(
        TABLE,
        "resources: {demo_organization_secret: {forceNew: [selected_repository_ids], holdsData: false}}");
    assertThat(repo.run("apply", "--marks-only", "--out", "out.json").out())
        .contains("silent-loss");

    repo.run("init");
    assertThat(repo.run("apply", "--fail-on", "warning").status()).isZero();
  }

  @Test
  void noFixAsksForTheGoFileAgain() {
    assertThat(repo.run("audit").out()).contains("Build the provider with the Go file");
    repo.run("init");

    assertThat(repo.run("audit").out())
        .contains("pulumi up still exits 0")
        .doesNotContain("Build the provider");
  }
}
