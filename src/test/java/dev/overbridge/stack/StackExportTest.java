package dev.overbridge.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.testing.Acme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StackExportTest {
  private static final String RESOURCES =
      """
      {'resources': [
        {'urn': 'urn:pulumi:s::p::my:Group$t:index:Box::a::b', 'id': 'new',
         'inputs': {'__defaults': ['name'], 'name': 'a-1f', 'lid': {'__defaults': ['color'], 'color': 'red'}},
         'outputs': {'__meta': '{}', '__pulumi_raw_state_delta': {}, 'name': 'a-1f'}},
        {'urn': 'urn:pulumi:s::p::my:Group$t:index:Box::a::b', 'id': 'old', 'delete': true}]}""";

  private static JsonNode json(String text) {
    return Acme.parse(text.replace('\'', '"'));
  }

  private static StackExport read(String text) {
    String whole = text.replace("RESOURCES", RESOURCES).replace('\'', '"');
    return StackExport.read(JsonDocument.parse(Content.of("stack.json", whole)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'version': 3, 'deployment': RESOURCES}",
        "{'version': 4, 'features': ['taint'], 'deployment': RESOURCES}",
        "{'version': 3, 'checkpoint': {'stack': 's', 'latest': RESOURCES}}",
        "{'stack': 's', 'latest': RESOURCES}",
        "RESOURCES"
      })
  void readsTheLiveCopyInEveryWrapper(String text) {
    StackExport export = read(text);
    assertThat(export.resources()).extracting(StackResource::id).containsExactly("new");
    assertThat(export.ofType("t:index:Box"))
        .extracting(StackResource::name)
        .containsExactly("a::b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'version': 3, 'deployment': null}",
        "{'version': 3, 'deployment': {'manifest': {}}}",
        "{'version': 3, 'checkpoint': {'stack': 's'}}"
      })
  void aNewStackIsEmpty(String text) {
    assertThat(read(text).resources()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{'steps': []}",
        "{'version': 4, 'terraform_version': '1.9.0', 'resources': []}",
        "{'version': 5, 'deployment': RESOURCES}",
        "{'version': 3, 'deployment': {'resources': [{'urn': 1}]}}"
      })
  void refusesAnythingElseWithItsPlace(String text) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("stack.json:1:");
  }

  @Test
  void bookkeepingIsNoProperty() {
    StackResource box = read("RESOURCES").resources().get(0);
    assertThat((Object) box.inputs()).isEqualTo(json("{'name': 'a-1f', 'lid': {'color': 'red'}}"));
    assertThat((Object) box.programInputs()).isEqualTo(json("{'lid': {}}"));
    assertThat((Object) box.outputs()).isEqualTo(json("{'name': 'a-1f'}"));
    assertThat(box.defaults()).containsExactly("name");
  }

  @Test
  void knowsTheSentinels() {
    String secret = "{'4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270', ";
    assertThat(Values.isSecret(json(secret + "'ciphertext': 'x'}"))).isTrue();
    assertThat(Values.isSecret(json("'[secret]'"))).isTrue();
    assertThat(Values.isSecret(json("{'plaintext': 'x'}"))).isFalse();
    assertThat((Object) Values.plaintext(json(secret + "'ciphertext': 'x'}"))).isNull();
    assertThat((Object) Values.plaintext(json(secret + "'plaintext': '[1]'}")))
        .isEqualTo(json("[1]"));
    assertThat(Values.isUnknown(json("'04da6b54-80e4-46f7-96ec-b56ff0331ba9'"))).isTrue();
  }
}
