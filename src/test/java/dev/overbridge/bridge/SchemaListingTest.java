package dev.overbridge.bridge;

import static dev.overbridge.bridge.Conversions.root;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonValue;
import dev.overbridge.terraform.CtyTypes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaListingTest {
  private final JsonValue several =
      root("{'provider_schemas': {'r/a/github': {}, 'r/b/github': {}, 'r/a/hub': {}}}");

  @Test
  void theEndOfAnAddressChoosesAProvider() {
    assertThat(SchemaListing.read(several, "hub").name()).isEqualTo("hub");
    assertThat(SchemaListing.read(several, "b/github").name()).isEqualTo("github");
    assertThat(SchemaListing.read(several, "r/a/github").name()).isEqualTo("github");
  }

  @Test
  void anUnclearChoiceListsTheCandidates() {
    assertThatThrownBy(() -> SchemaListing.read(several, null))
        .hasMessageContaining("--provider-name: r/a/github, r/b/github or r/a/hub.");
    assertThatThrownBy(() -> SchemaListing.read(several, "github"))
        .hasMessageContaining("--provider-name: r/a/github or r/b/github.");
    assertThatThrownBy(() -> SchemaListing.read(several, "aws"))
        .hasMessageContainingAll("no provider called \"aws\"", "r/a/hub");
  }

  @Test
  void theBuiltInProviderNeedsNoChoice() {
    JsonValue listing =
        root("{'provider_schemas': {'terraform.io/builtin/terraform': {}, 'r/a/hub': {}}}");
    assertThat(SchemaListing.read(listing, null).name()).isEqualTo("hub");
  }

  @Test
  void aListingFromAnEmptyFolderSaysWhatToDo() {
    JsonValue empty = root("{'format_version': '1.0'}");
    assertThatThrownBy(() -> SchemaListing.read(empty, null)).hasMessageContaining("tofu init");
  }

  @Test
  void aLaterFormatIsRefused() {
    JsonValue later = root("{'format_version': '2.0', 'provider_schemas': {'p': {}}}");
    assertThatThrownBy(() -> SchemaListing.read(later, null)).hasMessageContaining("0.x and 1.x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'attributes': {'a': {}}} | \"a\" has no type",
        "{'attributes': {'a': {'type': 'text'}}} | Expected a Terraform type",
        "{'attributes': {'a': {'type': ['list']}}} | Expected a Terraform type",
        "{'attributes': {'a': {'type': 'bool', 'required': 'yes'}}} | should be true or false",
        "{'attributes': []} | should be an object",
        "{'block_types': {'b': {'nesting_mode': 'heap'}}} | should be single, group"
      })
  void aMalformedBlockIsBadInputWithItsPlace(String block, String message) {
    JsonValue listing =
        root("{'provider_schemas': {'p': {'provider':\n{'block': " + block + "}}}}");
    assertThatThrownBy(() -> SchemaListing.read(listing, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("input.json:2:", message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'dynamic'",
        "['map',['set',['list','number']]]",
        "['tuple',['bool','string']]",
        "['object',{'a':'string','b':['object',{}]},['a']]"
      })
  void typesSurviveARoundTrip(String type) {
    byte[] json = type.replace('\'', '"').getBytes(UTF_8);
    assertThat(CtyTypes.toJson(CtyTypes.parse(json))).isEqualTo(json);
  }
}
