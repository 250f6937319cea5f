package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.testing.MadeUpSchema;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is advised for a replacement that names the old object again. */
class ClashFixTest {
  private static final String FORCED = "'replaceReasons': ['id']";
  private static final String BY_SIZE =
      "'replaceReasons': ['size'], 'detailedDiff': {'size': {'kind': 'update-replace'}}";

  private static String state(String type, String name, String inputs, String more) {
    return "{'urn': 'urn:pulumi:s::p::%1$s::%2$s', 'type': '%1$s', 'custom': true, 'inputs': {'name': 'a', %3$s}%4$s}"
        .formatted(MadeUpSchema.token(type), name, inputs, more);
  }

  private static Finding replace(String type, String olds, String news, String more, String why) {
    return first(
        "{'op': 'replace', 'urn': 'urn:pulumi:s::p::%s::it', 'oldState': %s, 'newState': %s, %s}"
            .formatted(
                MadeUpSchema.token(type),
                state(type, "it", olds, ", 'id': 'a', 'delete': true" + more),
                state(type, "it", news, ""),
                why));
  }

  private static Finding first(String steps) {
    return Overbridge.plan()
        .preview(Plans.json("preview.json", "{'steps': [" + steps + "]}"))
        .run()
        .findings()
        .get(0);
  }

  @Test
  void whatHoldsDataIsNeverToBeDeletedFirst() {
    for (Finding finding :
        List.of(
            replace("Database", "'size': 1", "'size': 1", "", FORCED),
            replace("Database", "'size': 1", "'size': 2", "", BY_SIZE),
            replace("Widget", "'forceDestroy': false", "'forceDestroy': false", "", FORCED))) {
      assertThat(finding.remedy())
          .startsWith("It seems to hold data")
          .doesNotContain("deleteBeforeReplace");
    }
  }

  @Test
  void whatTheCreateMayOverwriteIsNeverToBeDeletedFirst() {
    assertThat(replace("Secret", "'value': 1", "'value': 1", "", FORCED).row())
        .isEqualTo("\"acme:index/secret:Secret\": {identity: [name]}");
    assertThat(replace("Widget", "'size': 1", "'size': 2", "", BY_SIZE).remedy())
        .contains("nothing is lost")
        .doesNotContain("deleteBeforeReplace", "identity:");
  }

  @Test
  void aReplacementThatTheProgramDidNotAskForHasItsCauseFound() {
    String same = "'value': 1, 'size': 1";
    String byDefault = "'value': 1, '__defaults': ['size'], 'size': ";
    for (Finding finding :
        List.of(
            replace("Secret", same, same, ", 'outputs': {'size': 2}", BY_SIZE),
            replace("Secret", same, same, "", "'replaceReasons': ['size']"),
            replace("Secret", byDefault + 1, byDefault + 2, "", BY_SIZE))) {
      assertThat(finding.remedy())
          .contains("did not change size", "refresh", "ignoreChanges: [\"size\"]")
          .doesNotContain("deleteBeforeReplace");
    }
  }

  @Test
  void aPredictionFromDriftGetsTheSameAdvice() {
    String schema = new MadeUpSchema().resource("Zone", "", "name!* kind!*").toString();

    assertThat(
            Overbridge.plan()
                .schema(Source.of("schema.json", schema))
                .resource("acme_zone")
                .oldState(
                    Plans.json(
                        "old.json",
                        "{'inputs': {'name': 'a', 'kind': 'X'}, 'outputs': {'id': 'a', 'name': 'a', 'kind': 'x'}}"))
                .newInputs(Plans.json("new.json", "{'name': 'a', 'kind': 'X'}"))
                .run()
                .findings()
                .get(0)
                .remedy())
        .contains("did not change kind")
        .doesNotContain("deleteBeforeReplace");
  }

  @Test
  void aMaskedSecretMayHaveDrifted() {
    String byValue =
        "'replaceReasons': ['value'], 'detailedDiff': {'value': {'kind': 'update-replace'}}";
    String masked = "'value': '[secret]'";

    assertThat(replace("Secret", masked, masked, "", byValue).remedy())
        .contains("drift in it would look the same");
    assertThat(replace("Secret", masked, masked, "", "'replaceReasons': ['value']").remedy())
        .contains("drift in it would look the same");
    assertThat(
            replace("Secret", masked + ", 'size': 1", masked + ", 'size': 2", "", BY_SIZE).remedy())
        .doesNotContain("drift");
    assertThat(replace("Secret", masked, masked, "", FORCED).remedy()).doesNotContain("drift");
  }

  @Test
  void anEncryptedSecretMayHaveDriftedToo() {
    Finding finding =
        Plans.demo()
            .oldState(Source.of(Plans.FIXTURES.resolve("stacks/rotate-secret.json")))
            .urn("it")
            .newInputs(Plans.json("new.json", "{'secretName': 'KEY', 'plaintextValue': 'x'}"))
            .run()
            .findings()
            .get(0);

    assertThat(finding.remedy()).contains("drift in it would look the same");
  }

  @Test
  void aSpellingThatARefreshCopiedIsNoReasonToDeleteFirst() {
    assertThat(
            replace("Secret", "'value': 1, 'size': 'xl'", "'value': 1, 'size': 'XL'", "", BY_SIZE)
                .remedy())
        .contains("Only the spelling of size")
        .doesNotContain("deleteBeforeReplace");
  }

  private static String remedyForAnEdit(
      String type, String description, String properties, String inputs) {
    String schema = new MadeUpSchema().resource(type, description, properties).toString();
    return Overbridge.plan()
        .schema(Source.of("schema.json", schema))
        .resource(MadeUpSchema.token(type))
        .oldState(Plans.json("old.json", "{" + inputs + ", 'value': 'a'}"))
        .newInputs(Plans.json("new.json", "{" + inputs + ", 'value': 'b'}"))
        .run()
        .findings()
        .get(0)
        .remedy();
  }

  @Test
  void anIdentityIsAdvisedOnlyWhereItIsFirm() {
    String properties = "name!* region* value!*";
    String imported = MadeUpSchema.importedBy("Secrets can be imported using the `name`", "a");

    assertThat(remedyForAnEdit("Secret", imported, properties, "'name': 'a'"))
        .endsWith("{identity: [name, region]}");
    assertThat(remedyForAnEdit("Secret", "", properties, "'name': 'a'"))
        .doesNotContain("identity:", "deleteBeforeReplace");
  }

  @Test
  void aClaimsEntryLeavesOutWhatMayBeUnsetAndIsCommentedOut() {
    String inputs = "'region': 'r', 'volumeId': 'v'";

    assertThat(remedyForAnEdit("Machine", "", "region!* volumeId* value!*", inputs))
        .endsWith(
            "# \"acme:index/machine:Machine\": {exclusive: [[region, volumeId]], deleteBeforeReplace: {when: clash}}");
    assertThat(remedyForAnEdit("Machine", "", "region* volumeId* value!*", inputs))
        .contains("{exclusive: [volumeId],");
  }

  @Test
  void noOrderHelpsWhereTheOldObjectIsRetained() {
    Finding finding =
        replace("Widget", "'size': 1", "'size': 2", ", 'retainOnDelete': true", BY_SIZE);

    assertThat(finding.message()).doesNotContain("erases");
    assertThat(finding.remedy()).contains("retained").doesNotContain("deleteBeforeReplace");
  }

  @Test
  void aRefusalIsNeverPromised() {
    String type = MadeUpSchema.token("Policy");
    Finding renamed =
        first(
            "{'op': 'create', 'urn': 'urn:pulumi:s::p::%1$s::new', 'newState': %2$s}, {'op': 'delete', 'urn': 'urn:pulumi:s::p::%1$s::old', 'oldState': %3$s}"
                .formatted(
                    type,
                    state("Policy", "new", "'size': 1", ""),
                    state("Policy", "old", "'size': 1", ", 'id': 'a'")));

    for (Finding finding :
        List.of(renamed, replace("Policy", "'size': 1", "'size': 2", "", BY_SIZE))) {
      assertThat(finding.message())
          .containsSubsequence("either the create is refused, or", "erases it");
    }
  }
}
