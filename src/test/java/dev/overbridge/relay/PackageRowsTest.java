package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.relay.process.Whereabouts;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PackageRowsTest {
  private static final PluginPackage OLD = plugin("acme", "1.0.0");
  private static final PluginPackage NEW = plugin("acme", "2.0.0");
  private static final PluginPackage OTHER = plugin("github", "1.0.0");
  private static final String KEY = "acme:index/key:Key";
  private static final String DELETE_FIRST = ": {deleteBeforeReplace: true}";

  private final List<PluginPackage> read = new ArrayList<>();

  private static PluginPackage plugin(String name, String version) {
    return new PluginPackage(name, Path.of("/resource-" + name + "-v" + version, "binary"), null);
  }

  /** Each package has a Key with a name. The new version gives it a scope too. */
  private PackageRows table(String... rows) {
    String text = "version: 1\nresources:\n  " + String.join("\n  ", rows);
    return new PackageRows(
        Table.read(Content.of("t.yaml", text), List::of),
        new PackageSource() {
          @Override
          public Set<String> prefixes(PluginPackage plugin) {
            return Set.of(plugin.name());
          }

          @Override
          public TerraformNames names(PluginPackage plugin) {
            read.add(plugin);
            String schema =
                """
                {"name": "%s", "resources": {"%1$s:index/key:Key":
                  {"inputProperties": {"name": {"type": "string"} %s}}}}"""
                    .formatted(
                        plugin.name(),
                        plugin.equals(NEW) ? ", \"scope\": {\"type\": \"string\"}" : "");
            return new TerraformNames(
                new PulumiSchema(JsonDocument.parse(Content.of(plugin.label(), schema))),
                BridgeMetadata.NONE);
          }

          @Override
          public boolean forget(PluginPackage plugin) {
            return false;
          }
        });
  }

  @Test
  void eachPackageGetsItsOwnRowsAndNoOtherSchemaIsRead() {
    PackageRows rows = table("acme_key" + DELETE_FIRST, "gitlab_key" + DELETE_FIRST);

    assertThat(rows.of(NEW).all()).containsOnlyKeys(KEY);
    assertThat(rows.of(OTHER).all()).isEmpty();
    assertThat(read).containsExactly(NEW);
    assertThat(rows.warnings())
        .extracting(Finding::message)
        .containsExactly(
            "gitlab_key fits none of the providers that were used, so it did nothing.");
  }

  @Test
  void aGlobReachesEveryPackage() {
    PackageRows rows = table("'*_key'" + DELETE_FIRST);

    assertThat(rows.of(NEW).of(KEY).deletesFirst()).isTrue();
    assertThat(rows.of(OTHER).all()).hasSize(1);
    assertThat(rows.warnings()).isEmpty();
  }

  @Test
  void aRowThatFitsNoVersionIsBad() {
    assertThatThrownBy(() -> table("acme_key: {forceNew: [nmae]}").vet(List.of(OLD, NEW)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("t.yaml:3:");
    assertThatThrownBy(() -> table("acme_kye" + DELETE_FIRST).of(NEW))
        .hasMessageContaining("matches acme_kye");
    assertThatThrownBy(() -> table("amce_key" + DELETE_FIRST).of(NEW))
        .hasMessageContaining("Did you mean acme_key?");
  }

  @Test
  void aGlobDoesNotTakeOverWhereTheRowThatOverrulesItMisfits() {
    PackageRows rows =
        table(
            "'acme_*': {deleteBeforeReplace: true, identity: [name]}",
            "acme_key: {deleteBeforeReplace: false, identity: [name, scope]}");
    rows.vet(List.of(OLD, NEW));

    assertThat(rows.of(NEW).of(KEY).deletesFirst()).isFalse();
    assertThat(rows.of(OLD).all()).isEmpty();
  }

  @Test
  void aVersionNeverGetsHalfOfARow() {
    PackageRows rows = table("acme_key: {identity: [name, scope]}");
    rows.vet(List.of(OLD, NEW));

    assertThat(rows.of(NEW).of(KEY).identity()).hasSize(2);
    assertThat(rows.of(OLD).of(KEY).identity()).isNull();
    assertThat(rows.warnings().get(0).message())
        .startsWith("acme_key did not hold for acme 1.0.0.");
  }

  @Test
  void aPluginThatCannotBeAskedStopsOnlyWhatMayHaveARow() {
    Whereabouts missing = new Whereabouts(null, new Whereabouts.Obstacle("it is away", "", false));
    Coverage coverage =
        new Coverage(
            table("google_storage_bucket" + DELETE_FIRST), (name, v) -> missing, List.of());
    ResourceOptions none = ResourceOptions.getDefaultInstance();

    assertThat(coverage.register("random:index/pet:Pet", none).isEmpty()).isTrue();
    assertThatThrownBy(() -> coverage.register("gcp:storage/bucket:Bucket", none))
        .hasMessageContaining("the plugin gcp is not relayed, because it is away.");
  }

  @Test
  void aProviderThatWasExpectedAndNeverCameStopsTheRun() {
    Needed needed = Needed.newBuilder().setName("acme").setKind("resource").build();
    Coverage coverage =
        new Coverage(
            table("acme_key" + DELETE_FIRST),
            (name, version) -> new Whereabouts(NEW.binary(), null),
            List.of(needed));

    assertThat(coverage.register(KEY, ResourceOptions.getDefaultInstance()).deletesFirst())
        .isTrue();
    assertThatThrownBy(coverage::confirm).hasMessageContaining("by some other way");
    coverage.relays("", NEW);
    coverage.confirm();
  }
}
