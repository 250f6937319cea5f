package dev.overbridge.plan;

import static dev.overbridge.plan.MadeUpPreview.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.DiffResult;
import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Format;
import dev.overbridge.testing.MadeUpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stack owner has one table, for several providers, and often no schema. */
class ProjectTableTest {
  private static final String TABLE =
      """
      resources:
        acme_widget: {holdsData: true, forceNew: [size]}
        other_thing: {identity: [slug]}
      rules:
        resource-removed: warning
      accept:
        - {rule: destroys-data, urn: "*::scratch", reason: Refilled every night.}
      """;

  private static final Source SCHEMA =
      Source.of("schema.json", new MadeUpSchema().resource("Widget", "", "size").toString());

  private static Path project(Path folder) throws IOException {
    Files.writeString(folder.resolve("Pulumi.yaml"), "name: p\n");
    Files.writeString(folder.resolve("overrides.yaml"), TABLE);
    return Files.createDirectory(folder.resolve("below"));
  }

  private static MadeUpPreview twoDeletes() {
    return new MadeUpPreview()
        .lose("delete", state("Widget", "live", "81", "'size': '1'"))
        .lose("delete", state("Widget", "scratch", "82", "'size': '2'"));
  }

  @Test
  void theGateFindsTheProjectsTable(@TempDir Path folder) throws IOException {
    MadeUpPreview preview = twoDeletes();
    preview.request().directory(project(folder));
    assertThat(preview.findings()).containsExactly("live error destroys-data");

    Files.move(folder.resolve("overrides.yaml"), folder.resolve("overrides.yml"));
    preview.request().schema(SCHEMA);
    assertThat(preview.findings()).containsExactly("live error destroys-data");
    assertThat(preview.run().render(Format.TEXT))
        .contains("No schema was given for the row other_thing.");
  }

  @Test
  void allowLetsOnePlanThrough() {
    MadeUpPreview preview = twoDeletes().table(TABLE);
    preview.request().allow("*::other");
    assertThat(preview.findings()).containsExactly("live error destroys-data");

    preview.request().allow("*::li*");
    assertThat(preview.findings()).isEmpty();
  }

  @Test
  void aNamedTableMayHaveOtherProvidersRowsButNoSlip() {
    MadeUpPreview preview = twoDeletes().table(TABLE);
    preview.request().schema(SCHEMA);
    assertThat(preview.findings()).containsExactly("live error destroys-data");

    preview.table(TABLE.replace("acme_widget", "acme_widgt"));
    assertThatThrownBy(preview::run).isInstanceOf(BadInputException.class);
  }

  @Test
  void aPlanOfOneResourceSaysWhenTheRowsHold(@TempDir Path folder) throws IOException {
    PlanResult result =
        Plans.change(
            Overbridge.plan().directory(project(folder)).schema(SCHEMA),
            "acme_widget",
            "{'size': '1'}",
            "{'size': '2'}");

    assertThat(Plans.only(result).action()).isEqualTo("replace");
    assertThat(result.render(Format.TEXT)).contains("overbridge run -- pulumi up");
  }

  @Test
  void diffFollowsItsLevels(@TempDir Path folder) throws IOException {
    String before =
        new MadeUpSchema().resource("Widget", "", "size").resource("Gone", "", "a").toString();
    DiffResult result =
        Overbridge.diff(Source.of("old.json", before), SCHEMA).directory(project(folder)).run();

    assertThat(Plans.findings(result)).containsExactly("warning resource-removed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          acme_widget: {identity: [serial_tag]}                                | error
          "acme:Widget": {identity: [serialTag]}                               | error
          acme_widget: {exclusive: [serial_tag]}                               | error
          acme_widget: {identity: [serial_tag, size]}                          |
          acme_widget: {identity: [serial_tag, unseen]}                        |
          "acme_*": {identity: [serial_tag]}, acme_widget: {identity: [unseen]} |
          """)
  void aRowNeedsNoSchemaForInputsThatThePreviewShows(String rows, String level) {
    MadeUpPreview preview =
        new MadeUpPreview()
            .table("resources: {" + rows + "}")
            .createFirst(
                state("Widget", "a", "81", "'serialTag': 'x', 'size': '1'"),
                state("Widget", "a", "", "'serialTag': 'x', 'size': '2'"),
                "size");

    assertThat(String.join(",", preview.findings()))
        .isEqualTo(level == null ? "" : "a " + level + " create-first-same-object");
  }
}
