package dev.overbridge.probe.settings;

import static dev.overbridge.terraform.Attribute.Flag.OPTIONAL;
import static dev.overbridge.terraform.Attribute.Flag.REQUIRED;
import static dev.overbridge.terraform.CtyType.Primitive.BOOL;
import static dev.overbridge.terraform.CtyType.Primitive.NUMBER;
import static dev.overbridge.terraform.CtyType.Primitive.STRING;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.files.Content;
import dev.overbridge.plugin.Value;
import dev.overbridge.probe.settings.MadeUpSettings.Credentials;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import dev.overbridge.testing.Acme;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private static final Attribute TEXT = Attribute.of(STRING, OPTIONAL);
  private static final Block PROVIDER =
      new Block(
          Map.of(
              "api_token", TEXT,
              "private_key", TEXT,
              "region", TEXT,
              "metadata_host", TEXT,
              "https_proxy", TEXT,
              "no_proxy", TEXT,
              "dns_custom_endpoint", TEXT,
              "addresses", Attribute.of(new CtyType.ListOf(STRING), REQUIRED),
              "max_retries", Attribute.of(NUMBER, OPTIONAL),
              "use_msi", Attribute.of(BOOL, OPTIONAL)),
          Map.of("features", new NestedBlock(Nesting.LIST, Block.EMPTY, 1, 1)));
  private static final Value ONE_BLOCK = Value.list(Value.of(Map.of()));

  @Test
  void madeUpSettingsLeadOnlyToTheStub() {
    Value cutOff =
        Value.of(
            Map.of(
                "metadata_host", Value.of("127.0.0.1"),
                "https_proxy", Value.of("http://127.0.0.1:80"),
                "dns_custom_endpoint", Value.of("https://127.0.0.1/"),
                "addresses", Value.list(Value.of("https://127.0.0.1/")),
                "max_retries", Value.of(1),
                "use_msi", Value.of(false),
                "features", ONE_BLOCK));

    assertThat(MadeUpSettings.of(PROVIDER, Credentials.NONE)).isEqualTo(cutOff);
    assertThat(MadeUpSettings.of(PROVIDER, Credentials.ALL))
        .isEqualTo(cutOff.with("api_token", Value.of("probe")).with("region", Value.of("probe")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws", "google", "azuread", "azurerm", "other"})
  void aRecipeFitsAReleaseThatLacksItsSettings(String name) {
    Recipe recipe =
        Recipe.of(
            new ProviderSchema(
                Block.EMPTY,
                Map.of(name + "_thing", new ResourceSchema(0, Block.EMPTY)),
                Map.of()));

    assertThat(recipe.settings().children()).isEmpty();
    assertThat(recipe.environment()).containsEntry("GCE_METADATA_HOST", "127.0.0.1");
    assertThat(recipe.answers().values()).allMatch(answer -> Acme.parse(answer).isObject());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "region: 007\r\nmax_retries: 3\r\nuse_msi: false\r\nfeatures: {}\r\n",
        "{\"region\": \"007\", \"max_retries\": \"3\", \"use_msi\": false, \"features\": [{}]}"
      })
  void readsEachValueByItsSettingsType(String text) {
    assertThat(SettingsReader.read(new Content("own", text.getBytes(UTF_16)), PROVIDER))
        .isEqualTo(
            Value.of(
                Map.of(
                    "region",
                    Value.of("007"),
                    "max_retries",
                    Value.of(3),
                    "use_msi",
                    Value.of(false),
                    "features",
                    ONE_BLOCK)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          regoin: hunter2              | Did you mean region?
          max_retries: hunter2         | own:1:14
          use_msi: hunter2             | true or false
          addresses: hunter2           | should be a list
          region: [hunter2]            | a single value
          region = "hunter2"           | a mapping
          {region: a, region: hunter2} | set twice
          ''                           | This is empty
          """)
  void refusesABadFileWithoutQuotingIt(String text, String message) {
    assertThatThrownBy(() -> SettingsReader.read(Content.of("own", text), PROVIDER))
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2");
  }
}
