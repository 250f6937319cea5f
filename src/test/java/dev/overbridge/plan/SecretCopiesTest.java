package dev.overbridge.plan;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Overbridge;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.json.JsonStyle;
import dev.overbridge.json.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-----BEGIN KEY-----\nhunter2\n-----END KEY-----\n",
        "hun\"t\\er <2>&?%41~",
        "пароль+ü"
      })
  void aCopyIsMaskedHoweverItIsSpelled(String secret) throws IOException {
    for (String copy : copies(secret)) {
      assertThat(beside(secret, copy)).as(copy).contains("description: [secret]");
    }
    for (String other : copies("an open text")) {
      assertThat(beside(secret, other)).as(other).contains("description: \"");
    }
  }

  @Test
  void soAreALineOfASecretItsDecodedFormAndAShortOneInBase64() {
    String key =
        "-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\nAQEFAASCBKcwggSj\n-----END KEY-----";
    assertThat(beside(key, "starts MIIEvQIBADANBgkqhkiG9w0B")).contains("description: [secret]");
    assertThat(beside(key, "-----BEGIN KEY-----")).contains("description: \"");
    assertThat(beside(base64("hunter2"), "pw=hunter2")).contains("description: [secret]");
    assertThat(beside("abc", base64("abc"))).contains("description: [secret]");
    assertThat(beside("abc", "abcdef")).contains("description: \"abcdef");
  }

  private static List<String> copies(String secret) throws IOException {
    String json = JsonText.compact(Map.of("pw", secret));
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
      out.write(("#cloud-config\n" + json).getBytes(UTF_8));
    }
    List<String> copies =
        new ArrayList<>(
            List.of(
                secret.strip(),
                secret.toUpperCase(Locale.ROOT),
                "key: |\r\n" + secret.indent(4).replace("\n", "\r\n"),
                json,
                JsonText.compact(json),
                JsonText.of(secret, new JsonStyle("", "", ":", ",", true, true, true)),
                secret.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&#34;"),
                "db://u:" + URLEncoder.encode(secret, UTF_8).replace("+", "%20") + "@h",
                "?state=" + URLEncoder.encode(base64(json), UTF_8),
                "?pw=" + URLEncoder.encode(secret, UTF_8),
                base64(base64(secret)),
                Base64.getEncoder().encodeToString(secret.getBytes(UTF_16LE)),
                Base64.getEncoder().encodeToString(zipped.toByteArray()),
                "a" + HexFormat.of().formatHex(secret.getBytes(UTF_8)),
                HexFormat.ofDelimiter(":").withUpperCase().formatHex(secret.getBytes(UTF_8))));
    for (String before : List.of("", "a", "ab", "abc")) {
      byte[] inside = (before + secret + before).getBytes(UTF_8);
      String wrapped = Base64.getMimeEncoder(8, new byte[] {'\n'}).encodeToString(inside);
      copies.add("Basic " + Base64.getEncoder().encodeToString(inside));
      copies.add(before + Base64.getUrlEncoder().withoutPadding().encodeToString(inside));
      copies.add(JsonText.compact(wrapped));
    }
    return copies;
  }

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  /** Returns every format of a plan that adds a secret, and a description with no mark. */
  private static String beside(String secret, String description) {
    String inputs =
        "{\"machineName\": \"m\", \"bootScript\": {%s, \"value\": %s}, \"description\": %s}"
            .formatted(
                SIGN.replace('\'', '"'), JsonText.compact(secret), JsonText.compact(description));
    return Plans.everyFormat(
        Plans.demo()
            .resource("demo_machine")
            .oldState(Plans.json("old.json", "{'machineName': 'm'}"))
            .newInputs(Source.of("new.json", inputs))
            .run());
  }
}
