package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.probe.ProbeFile;
import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens what each release stored. Its folder has a table with every key of its time, its probe of
 * the demo provider, and patched.json, which its {@code apply} made of those and schema.json.
 * Release 0.1.0 is commit ff5b990, and 0.2.0 is 60799b7.
 */
class StoredFilesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  static List<Path> releases() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/stored"))) {
      return folders.map(Path::toAbsolutePath).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void theTableAndTheProbeGiveTheRecordsThatTheyGaveThen(Path release) throws IOException {
    JsonNode then = JSON.readTree(release.resolve("patched.json").toFile());

    assertThat(records(then)).isNotEmpty();
    assertThat(records(apply(release, "schema.json").json())).containsAllEntriesOf(records(then));
  }

  @ParameterizedTest
  @MethodSource("releases")
  void theAcceptedFindingStaysAccepted(Path release) throws IOException {
    Path rowsAlone = folder.resolve("rows.yaml");
    Table.of()
        .with(Table.read(Source.of(release.resolve("overrides.yaml"))).rows())
        .write(rowsAlone);
    String finding = "Firewall.*\\[duplicate-create]";

    assertThat(audit(release, rowsAlone)).containsPattern(finding);
    assertThat(audit(release, "overrides.yaml")).doesNotContainPattern(finding);
  }

  @ParameterizedTest
  @MethodSource("releases")
  void anEmptyTableTakesTheRecordsBack(Path release) throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.yaml"));

    Cli run = Cli.runIn(release, "apply", "--schema=patched.json", "--table", empty, "--out=-");

    assertThat(run.out()).isEqualTo(Files.readString(release.resolve("schema.json")));
  }

  @ParameterizedTest
  @MethodSource("releases")
  void theRecordsMeanWhatTodaysDo(Path release) throws IOException {
    String today = apply(release, "schema.json").out();
    Path patched = Files.writeString(folder.resolve("today.json"), today);

    assertThat(apply(release, "patched.json").out()).isEqualTo(today);
    assertThat(diff(release, patched).findValuesAsText("rule")).isEmpty();
    assertThat(diff(release, release.resolve("schema.json")).findValuesAsText("rule")).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("releases")
  void everyAnswerOfTheProbeIsRead(Path release) throws IOException {
    Path file = release.resolve("probed.json");

    JsonNode read = JSON.valueToTree(ProbeFile.read(Content.read("probe", file)).verdicts());

    assertThat(JSON.readTree(read.toString().toLowerCase(Locale.ROOT)))
        .isEqualTo(JSON.readTree(file.toFile()).get("resources"));
  }

  private static Cli apply(Path release, String schema) {
    Cli run =
        Cli.runIn(
            release,
            "apply",
            "--schema=" + schema,
            "--table=overrides.yaml",
            "--probed=probed.json",
            "--out=-");
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private static String audit(Path release, Object table) {
    return Cli.runIn(release, "audit", "--schema=schema.json", "--table", table).out();
  }

  /** Runs in a folder with no table, so only the records speak. */
  private JsonNode diff(Path release, Path other) {
    return Cli.runIn(folder, "diff", release.resolve("patched.json"), other, "--format=json")
        .json();
  }

  /** Leaves out the bookkeeping, which later releases may do in their own way. */
  private static Map<String, JsonNode> records(JsonNode schema) {
    Map<String, JsonNode> records = new TreeMap<>();
    for (Map.Entry<String, JsonNode> resource : schema.get("resources").properties()) {
      if (resource.getValue().at("/language/overbridge") instanceof ObjectNode record) {
        record.remove(List.of("added", "probedExcept"));
        if (!record.isEmpty()) {
          records.put(resource.getKey(), record);
        }
      }
    }
    return records;
  }
}
