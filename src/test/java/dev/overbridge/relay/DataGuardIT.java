package dev.overbridge.relay;

import static dev.overbridge.relay.BridgedStack.RUN;
import static dev.overbridge.relay.BridgedStack.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the real engine makes the calls that DataGuardTest plays, with the demo provider. */
class DataGuardIT {
  private static final String URN = "urn:pulumi:dev::p::demo:index/bucket:Bucket::";
  private static final String BUCKET =
      "%s: {type: demo:Bucket, properties: {bucketName: %s, versioning: %s, tags: {key: {fn::secret: CANARY}}}, options: {%s}}\n";

  @TempDir Path folder;
  private BridgedStack stack;
  private Path bucket;

  @BeforeEach
  void deploy() throws IOException {
    Path provider = RealProviders.tools().resolve("rig/bin/terraform-provider-demo");
    stack = new BridgedStack(folder, "demo", provider, true);
    bucket = folder.resolve("cloud/bucket/a.json");
    stack.program(BUCKET.formatted("it", "a", false, ""));
    stack.expect(0, UP);
  }

  private String expectStop(String script) {
    Cli run = stack.expect(1, script);
    assertThat(run.err()).contains("error: demo:index/bucket:Bucket: " + URN, "[destroys-data]");
    assertThat(run.out() + run.err()).doesNotContain("CANARY");
    assertThat(bucket).content().contains("\"versioning\":false");
    return run.err();
  }

  @Test
  void aPreviewReportsAndTheUpdateStopsBeforeAnyStep() throws IOException {
    stack.rows("demo_bucket: {forceNew: [versioning], holdsData: true}");
    stack.program(
        "hook: {type: demo:Webhook, properties: {repository: r, url: u}}\n"
            + BUCKET.formatted("it", "a", true, "dependsOn: ['${hook}']"));

    Cli preview = stack.expect(0, "overbridge run -- pulumi preview --json");
    assertThat(JsonDocument.parse(Content.of("out", preview.out())).root().get("steps").elements())
        .isNotEmpty();
    assertThat(preview.err()).contains("warning", "[destroys-data]").doesNotContain("error:");

    assertThat(expectStop("overbridge run -- sh -c 'pulumi up --yes --refresh || true'"))
        .contains("A change to versioning replaces it under its row");
    assertThat(folder.resolve("cloud/webhook")).doesNotExist();
    expectStop(RUN);
  }

  @Test
  void everyOtherWayToADeleteStopsAndDestroyPasses() throws IOException {
    stack.rows("demo_bucket: {holdsData: true}");
    expectStop(RUN + " --replace " + URN + "it");
    stack.program(BUCKET.formatted("it", "a", true, "replaceOnChanges: [versioning]"));
    expectStop(RUN);
    stack.program(BUCKET.formatted("other", "b", false, ""));
    assertThat(expectStop(RUN)).contains("The program no longer has it");

    stack.expect(0, "overbridge run -- pulumi destroy --yes --refresh --run-program");
    assertThat(folder.resolve("cloud/bucket")).isEmptyDirectory();
  }

  @Test
  void aRetainedObjectIsReplacedAndStays() throws IOException {
    stack.rows("demo_bucket: {holdsData: true}");
    stack.program(BUCKET.formatted("it", "a", false, "retainOnDelete: true"));
    stack.expect(0, UP);
    stack.program(BUCKET.formatted("it", "b", false, "retainOnDelete: true"));

    assertThat(stack.expect(0, RUN).err()).isEmpty();
    assertThat(folder.resolve("cloud/bucket").toFile().list()).hasSize(2);
  }

  @Test
  void aGlobsDeleteFirstIsWarnedOfAndStopsATaint() throws IOException {
    stack.rows("'demo_*': {deleteBeforeReplace: true}", "demo_bucket: {holdsData: true}");
    assertThat(expectStop("pulumi state taint --yes " + URN + "it; " + RUN))
        .contains("[deletes-data-first]");
  }
}
