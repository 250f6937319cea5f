package dev.overbridge.relay;

import static dev.overbridge.relay.BridgedStack.RUN;
import static dev.overbridge.relay.BridgedStack.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Histories that lose an object under plain Pulumi, run with no table on the demo provider. */
class GuardIT {
  private static final String URN = "urn:pulumi:dev::p::demo:index/secret:Secret::";

  @TempDir Path folder;
  private BridgedStack stack;

  @BeforeEach
  void prepare() throws IOException {
    Path provider = RealProviders.tools().resolve("rig/bin/terraform-provider-demo");
    stack = new BridgedStack(folder, "demo", provider, true);
  }

  private static String secret(String resource, String name, String value, String options) {
    return "%s: {type: demo:Secret, properties: {secretName: %s, plaintextValue: %s}, options: {%s}}\n"
        .formatted(resource, name, value, options);
  }

  private String deploy(String program, String flags) throws IOException {
    stack.program(program);
    Cli run = stack.expect(0, RUN + " " + flags);
    assertThat(run.out() + run.err()).doesNotContain("CANARY");
    return run.err();
  }

  /** Has a resource write CANARY2 to the secret K, in a run that fails before any delete. */
  private void overwriteAndThenFail(String resource, String command) throws IOException {
    Files.writeString(
        folder.resolve("cloud/webhook"), "A file here makes the create of a webhook fail.");
    stack.program(
        secret(resource, "K", "CANARY2", "")
            + "hook: {type: demo:Webhook, properties: {repository: r, url: u}, options: {dependsOn: ['${%s}']}}"
                .formatted(resource));
    assertThat(stack.run(command).status()).isNotZero();
  }

  private Path object(String name) {
    return folder.resolve("cloud/secret/" + name + ".json");
  }

  @Test
  void survivorsThatNoProviderHearsOfKeepTheirObject() throws IOException {
    stack.program(secret("old", "K", "CANARY1", ""));
    stack.expect(0, UP);

    deploy(secret("new", "K", "CANARY2", ""), "--target " + URN + "new");
    assertThat(deploy(secret("new", "K", "CANARY2", ""), "--target " + URN + "old"))
        .contains("[delete-skipped]");
    assertThat(object("K")).as("a rename over two targeted runs").content().contains("CANARY2");

    String first = "deleteBeforeReplace: true";
    String late = secret("new", "K", "CANARY2", "dependsOn: ['${early}']");
    deploy(secret("early", "K", "CANARY2", first) + late, "");
    deploy(secret("early", "OTHER", "CANARY2", first) + late, "");
    assertThat(object("K")).as("registered after a delete-first").content().contains("CANARY2");

    deploy(secret("early", "THIRD", "CANARY2", first), "");
    assertThat(folder.resolve("cloud/secret").toFile().list()).containsExactly("THIRD.json");
  }

  @Test
  void aRevertAfterAFailedRunGivesTheObjectItsValueBack() throws IOException {
    String program = secret("one", "K", "CANARY1", "") + secret("twin", "K", "CANARY1", "");
    stack.program(program);
    stack.expect(0, UP);
    overwriteAndThenFail("renamed", RUN);

    deploy(secret("one", "K", "CANARY1", ""), "");

    assertThat(object("K")).content().contains("CANARY1");
    stack.expect(0, "overbridge run -- pulumi destroy --yes --skip-preview");
    assertThat(object("K")).doesNotExist();
  }

  @Test
  void aResourceThatGoesWithItsPendingCopyIsDeleted() throws IOException {
    stack.program(secret("it", "K", "CANARY1", ""));
    stack.expect(0, UP);
    overwriteAndThenFail("it", UP);

    deploy(secret("other", "OTHER", "v", ""), "--target '**'");

    assertThat(folder.resolve("cloud/secret").toFile().list()).containsExactly("OTHER.json");
  }

  @Test
  void aReadThatFailsEndsInAnIdentityWithNoValue() throws IOException {
    String one = secret("one", "K", "CANARY1", "");
    stack.program(one + secret("twin", "K", "CANARY1", "dependsOn: ['${one}']"));
    stack.expect(0, UP);
    Files.writeString(object("K"), "The provider cannot read this.");
    stack.program(one);

    assertThat(stack.expect(1, RUN).err())
        .contains("[object-unconfirmed]", "{identity: [secretName]}")
        .doesNotContain("CANARY");
  }

  @Test
  void anIdentityThatLacksAnInputLeavesNoAccessBehind() throws IOException {
    String admin =
        "it: {type: demo:Collaborator, properties: {repository: %s, username: kim, permission: admin}}";
    stack.program(admin.formatted("web"));
    stack.expect(0, UP);
    stack.rows("demo_collaborator: {identity: [username]}");

    assertThat(deploy(admin.formatted("api"), ""))
        .contains("differ only in repository", "[identity-incomplete]");

    assertThat(folder.resolve("cloud/collaborator").toFile().list())
        .containsExactly("api:kim.json");
  }

  @Test
  void dataThatGoesWithItsOwnerStopsTheRun() throws IOException {
    String kept = secret("kept", "OTHER", "v", "");
    stack.program(
        kept
            + secret("owner", "K", "v", "")
            + "it: {type: demo:Bucket, properties: {bucketName: b}, options: {deletedWith: '${owner}'}}");
    stack.expect(0, UP);
    stack.rows("demo_bucket: {holdsData: true}");
    stack.program(kept);

    assertThat(stack.expect(1, RUN).err()).contains("deletedWith", "[destroys-data]");

    assertThat(object("K")).exists();
  }
}
