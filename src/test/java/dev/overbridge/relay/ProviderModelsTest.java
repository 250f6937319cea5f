package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.inference.Holds;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Table;
import dev.overbridge.usecase.RunAnalyses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProviderModelsTest {
  private static final PluginPackage OLD = plugin("acme", "1.0.0");
  private static final PluginPackage NEW = plugin("acme", "2.0.0");
  private static final PluginPackage OTHER = plugin("github", "1.0.0");
  private static final String KEY = "acme:index/key:Key";
  private static final String OTHERS_KEY = "github:index/key:Key";
  private static final PluginPackage MUTE = plugin("mute", "1.0.0");
  private static final String DELETE_FIRST = ": {deleteBeforeReplace: true}";

  private final List<PluginPackage> read = new ArrayList<>();

  private static PluginPackage plugin(String name, String version) {
    return new PluginPackage(name, Path.of("/resource-" + name + "-v" + version, "binary"), null);
  }

  /** Each package has a Key with a name. The new version gives it a scope too. */
  private ProviderModels table(String... rows) {
    String text = "version: 1\nresources: {\n  " + String.join(",\n  ", rows) + "}";
    return new ProviderModels(
        Table.read(Content.of("t.yaml", text), List::of),
        new PackageSource() {
          @Override
          public Set<String> prefixes(PluginPackage plugin) {
            return Set.of(plugin.name());
          }

          @Override
          public TerraformNames names(PluginPackage plugin) {
            read.add(plugin);
            if (plugin.equals(MUTE)) {
              throw new BadInputException(Location.NONE, "It serves no schema.");
            }
            String schema =
                """
                {"name": "%s", "resources": {"%1$s:index/key:Key":
                  {"inputProperties": {"name": {"type": "string"} %s}}}}"""
                    .formatted(
                        plugin.name(),
                        plugin.equals(NEW) ? ", \"scope\": {\"type\": \"string\"}" : "");
            return new TerraformNames(
                new PulumiSchema(JsonDocument.parse(Content.of(plugin.toString(), schema))),
                BridgeMetadata.NONE);
          }

          @Override
          public boolean forget(PluginPackage plugin) {
            return false;
          }
        },
        new RunAnalyses(Path.of("")));
  }

  @Test
  void eachPackageGetsItsOwnRowsAndNoOtherSchemaIsRead() {
    ProviderModels rows = table("acme_key" + DELETE_FIRST, "gitlab_key" + DELETE_FIRST);

    assertThat(rows.of(NEW).row(KEY).deletesFirst()).isTrue();
    assertThat(rows.of(OTHER).row(OTHERS_KEY).isEmpty()).isTrue();
    assertThat(read).containsExactly(NEW);
    assertThat(rows.rowsLeftOut())
        .extracting(Finding::message)
        .containsExactly("gitlab_key fits none of the providers in use, so it has no effect.");
  }

  @Test
  void aDynamicProviderIsWarnedOfWhatNeedsASchema() {
    ProviderModels rows =
        table(
            "'pulumi-nodejs:dynamic:Resource': {identity: [path], secret: [auth.key],"
                + " forceNew: [size, rules.port], default: {tier: basic}}");

    rows.of(plugin("pulumi-nodejs", "1.0.0"));

    assertThat(rows.rowsLeftOut())
        .extracting(Finding::message)
        .containsExactlyInAnyOrder(
            "pulumi-nodejs:dynamic:Resource has no schema, so this forceNew does not hold.",
            "pulumi-nodejs:dynamic:Resource has no schema, so this default does not hold.");
  }

  @Test
  void withNoRowsASchemaIsReadOnlyForAQuestionAndOnce() {
    ProviderModels models = table();
    ProviderModel model = models.of(NEW);
    assertThat(models.checkRows()).isEmpty();
    assertThat(model.row(KEY).isEmpty()).isTrue();
    assertThat(read).isEmpty();

    assertThat(model.ask(KEY, ResourceBehaviour::token, () -> "guess")).isEqualTo(KEY);
    assertThat(model.ask("acme:index:Other", ResourceBehaviour::token, () -> "guess"))
        .isEqualTo("guess");
    assertThat(read).containsExactly(NEW);
  }

  @Test
  void withNoSchemaTheContentsAreGuessedFromTheTokenAndTheValues() {
    ProviderModel model = table().of(MUTE);
    JsonNode guarded = Values.object().put("deletionProtection", false);

    assertThat(model.contents("mute:index:Database", Values::object).value().holds())
        .isEqualTo(Holds.DATA);
    assertThat(model.contents("mute:index:Thing", () -> guarded).value().holds())
        .isEqualTo(Holds.DATA);
    assertThat(model.contents("mute:index:Thing", Values::object).value().holds())
        .isEqualTo(Holds.UNKNOWN);
    assertThat(read).containsExactly(MUTE);
  }

  @Test
  void aHarmfulRowIsReportedOnce() {
    ProviderModels models = table("'acme_*'" + DELETE_FIRST, "acme_key: {holdsData: true}");
    models.fit(List.of(NEW));

    assertThat(models.checkRows())
        .extracting(finding -> finding.rule().id())
        .containsExactly("deletes-data-first");
    assertThat(models.checkRows()).isEmpty();
    assertThat(models.rowFindings()).hasSize(1);
  }

  @Test
  void aGlobReachesEveryPackage() {
    ProviderModels rows = table("'*_key'" + DELETE_FIRST);

    assertThat(rows.of(NEW).row(KEY).deletesFirst()).isTrue();
    assertThat(rows.of(OTHER).row(OTHERS_KEY).deletesFirst()).isTrue();
    assertThat(rows.rowsLeftOut()).isEmpty();
  }

  @Test
  void aRowThatFitsNoVersionIsBad() {
    assertThatThrownBy(() -> table("acme_key: {forceNew: [nmae]}").fit(List.of(OLD, NEW)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("t.yaml:3:");
    assertThatThrownBy(() -> table("acme_kye" + DELETE_FIRST).of(NEW))
        .hasMessageContaining("matches acme_kye");
    assertThatThrownBy(() -> table("amce_key" + DELETE_FIRST).of(NEW))
        .hasMessageContaining("Did you mean acme_key?");
  }

  @Test
  void aGlobDoesNotTakeOverWhereTheRowThatOverrulesItMisfits() {
    ProviderModels rows =
        table(
            "'acme_*': {deleteBeforeReplace: true, identity: [name]}",
            "acme_key: {deleteBeforeReplace: false, identity: [name, scope]}");
    rows.fit(List.of(OLD, NEW));

    assertThat(rows.of(NEW).row(KEY).deletesFirst()).isFalse();
    assertThat(rows.of(OLD).row(KEY).isEmpty()).isTrue();
  }

  @Test
  void aVersionNeverGetsHalfOfARow() {
    ProviderModels rows = table("acme_key: {identity: [name, scope]}");
    rows.fit(List.of(OLD, NEW));

    assertThat(rows.of(NEW).row(KEY).identity()).hasSize(2);
    assertThat(rows.of(OLD).row(KEY).identity()).isNull();
    assertThat(rows.rowsLeftOut().get(0).message())
        .startsWith("acme_key is left out for acme 1.0.0.");
  }

  @Test
  void aRowThatIsLeftOutForAVersionStillGuardsItsData() {
    ProviderModels rows =
        table("'acme_*': {holdsData: false}", "acme_key: {holdsData: true, identity: [scope]}");
    rows.fit(List.of(OLD, NEW));

    assertThat(rows.of(OLD).row(KEY).identity()).isNull();
    assertThat(rows.of(OLD).row(KEY).holdsData()).isTrue();
  }
}
