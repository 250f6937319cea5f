package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A secret stays hidden where it turns up without its mark. */
class SecretCopiesTest {
  private static final String SIGN =
      "'4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270'";
  private static final String URN = "'urn': 'urn:pulumi:dev::p::a:index:B::it'";

  private static String secret(String value) {
    return "{" + SIGN + ", 'value': " + value + "}";
  }

  private static String ofPreview(String old, String latest, String path) {
    String preview =
        "{'steps': [{'op': 'update', %s, 'oldState': {'custom': true, %s}, 'newState': {'custom': true, %s}, 'detailedDiff': {'%s': {'kind': 'update'}}}], 'changeSummary': {}}";
    return Plans.everyFormat(
        Overbridge.plan()
            .preview(Plans.json("preview.json", preview.formatted(URN, old, latest, path)))
            .run());
  }

  @Test
  void aKeyThatQuotesASecretIsMasked() {
    String tags = "{'bucketName': 'b', 'tags': {'a': " + secret("'CANARY'") + "%s}}";
    for (String key : List.of("CANARY", "for-CANARY-only")) {
      String with = tags.formatted(", '" + key + "': 'x'");

      assertThat(
              Plans.everyFormat(
                  Plans.change(Plans.demo(), "demo_bucket", tags.formatted(""), with)))
          .contains("tags[\"[secret]\"]: \"x\"")
          .doesNotContain("CANARY");
      assertThat(
              Plans.everyFormat(
                  Plans.change(Plans.demo(), "demo_bucket", with, "{'bucketName': 'b'}")))
          .doesNotContain("CANARY");
      assertThat(ofPreview("'inputs': " + tags.formatted(""), "'inputs': " + with, "tags." + key))
          .doesNotContain("CANARY");
    }
  }

  @Test
  void aRepeatedKeyIsPlacedAndNotQuoted() {
    String twice = "{'CANARY': 'a', 'CANARY': 'b'}";
    for (String tags : List.of(secret(twice), twice)) {
      assertThatThrownBy(
              () ->
                  Plans.change(
                      Plans.demo(),
                      "demo_bucket",
                      "null",
                      "{'bucketName': 'b', 'tags': " + tags + "}"))
          .hasMessageContaining("new.json:1:")
          .hasMessageContaining("repeated")
          .hasMessageNotContaining("CANARY");
    }
  }

  @Test
  void theKeysOfASensitiveMapAreMaskedInItsCopy() {
    String plan =
        """
        {'resource_changes': [{'address': 'a_b.c', 'type': 'a_b', 'change': {'actions': ['update'],
          'before': {'input': {'CANARY1': true}, 'output': {'CANARY1': true, 'open': 1}},
          'after': {'input': {'CANARY2': true}%s}, 'after_unknown': {%s},
          'before_sensitive': {'input': true}, 'after_sensitive': {'input': true}}}]}""";
    for (String text :
        List.of(
            plan.formatted("", "'output': true"),
            plan.formatted(", 'output': {'CANARY2': true}", ""))) {
      PlanResult result = Overbridge.plan().terraformPlan(Plans.json("plan.json", text)).run();

      assertThat(Plans.everyFormat(result)).contains("open").doesNotContain("CANARY");
    }
  }

  @Test
  void anInputThatOnlyTheNewOutputsMarkIsMasked() {
    assertThat(
            ofPreview(
                "'inputs': {'token': 'CANARY1'}",
                "'inputs': {'token': 'CANARY2'}, 'outputs': {'token': '[secret]'}",
                "token"))
        .contains("token: [secret] => [secret]")
        .doesNotContain("CANARY");
  }

  @Test
  void whatTheProviderComputesIsMaskedBesideASecretThatCannotBeRead() {
    String old =
        "'inputs': {'key': %s, 'size': 11}, 'outputs': {'id': 'k:CANARY', 'url': 'x/CANARY', 'all': {'CANARY': 1}, 'size': 11}";
    String latest = "'inputs': {'key': '[secret]', 'size': 22}";
    for (String key : List.of("'[secret]'", "{" + SIGN + ", 'ciphertext': 'v1:abc'}")) {
      for (String path : List.of("id", "url", "all", "all.CANARY")) {
        assertThat(ofPreview(old.formatted(key), latest, path)).doesNotContain("CANARY");
      }
      assertThat(ofPreview(old.formatted(key), latest, "size")).contains("size: 11 => 22");
    }
    assertThat(ofPreview(old.formatted("'open'"), "'inputs': {'key': 'open'}", "id"))
        .contains("k:CANARY");
  }
}
