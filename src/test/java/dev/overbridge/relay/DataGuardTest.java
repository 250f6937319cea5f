package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.relay.DeleteForecast.DiffOutcome;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Table;
import dev.overbridge.usecase.AllRules;
import dev.overbridge.usecase.RunAnalyses;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays the engine's calls, which DataGuardIT checks against the real one. A Ledger holds data by
 * its row, a Bucket is guessed to, and a Grant holds none.
 */
class DataGuardTest {
  private static final String ROWS = "resources: {acme_ledger: {holdsData: true}}\n";
  private static final String GRANT_FIRST = "resources: {acme_grant: {deleteBeforeReplace: true}}";
  private static final String SCHEMA =
      """
      {"name": "acme", "resources": {"acme:index/ledger:Ledger": {},
        "acme:index/bucket:Bucket": {}, "acme:index/grant:Grant": {}}}""";
  private static final String LEDGER = urn("ledger:Ledger");
  private static final String BUCKET = urn("bucket:Bucket");
  private static final String GRANT = urn("grant:Grant");

  private static final DiffOutcome UPDATES =
      new DiffOutcome(List.of(), false, false, false, false, false);
  private static final DiffOutcome REPLACES =
      new DiffOutcome(List.of("zone"), false, false, false, false, false);
  private static final DiffOutcome FORCED =
      new DiffOutcome(List.of("zone"), true, false, false, false, false);
  private static final DiffOutcome CLASHES =
      new DiffOutcome(List.of("zone"), false, true, false, false, false);
  private static final DiffOutcome UNKNOWN_REPLACES =
      new DiffOutcome(List.of("zone"), false, false, false, false, true);
  private static final DiffOutcome UNKNOWN_UPDATES =
      new DiffOutcome(List.of(), false, false, false, false, true);

  private ProviderModel provider = provider(ROWS);
  private DataGuard guard = guard("up");

  private static String urn(String type) {
    return "urn:pulumi:dev::app::acme:index/" + type + "::it";
  }

  private static DataGuard guard(String... arguments) {
    return new DataGuard(new PulumiCommandLine(List.of(arguments)));
  }

  private static ProviderModel provider(String table, String... allowed) {
    PackageSource source =
        new PackageSource() {
          @Override
          public Set<String> prefixes(PluginPackage plugin) {
            return Set.of("acme");
          }

          @Override
          public TerraformNames names(PluginPackage plugin) {
            return new TerraformNames(
                new PulumiSchema(JsonDocument.parse(Content.of("acme", SCHEMA))),
                BridgeMetadata.NONE);
          }

          @Override
          public boolean forget(PluginPackage plugin) {
            return false;
          }
        };
    Table read = Table.read(Content.of("t.yaml", table), AllRules::ids).allowing(List.of(allowed));
    return new ProviderModels(read, source, new RunAnalyses(Path.of("")))
        .of(new PluginPackage("acme", Path.of("/acme"), null));
  }

  private RelayedResource resource(String urn) {
    return new RelayedResource(urn, provider, ByteString.EMPTY);
  }

  private void register(String urn, ResourceOptions.Builder options) {
    guard.registered(
        "urn:pulumi:dev::app::pulumi:pulumi:Stack::app-dev",
        resource(urn).type(),
        "it",
        options.build());
  }

  private List<Finding> edit(String urn, DiffOutcome diff) {
    assertThat(guard.checked(resource(urn), true)).isEmpty();
    return diffOnly(urn, diff);
  }

  private List<Finding> diffOnly(String urn, DiffOutcome diff) {
    return guard.diffed(resource(urn), "id", diff);
  }

  private List<Finding> checkAsNew(String urn) {
    return guard.checked(resource(urn), false);
  }

  private List<Finding> delete(String urn) {
    return guard.deleting(resource(urn), "id", "", List.of());
  }

  private static void assertStops(List<Finding> findings, String urn, String cause) {
    assertThat(findings).extracting(Finding::name).containsExactly(urn);
    assertThat(findings.get(0).message()).contains(cause);
    assertThat(findings.get(0).remedy()).contains("--allow '" + urn + "'");
  }

  @Test
  void aReplacementStopsAtItsDiff() {
    assertStops(edit(LEDGER, REPLACES), LEDGER, "A change to zone replaces it");
    assertThat(guard.hasStopped()).isTrue();
  }

  @Test
  void aReplacementThatTheEngineDecidesOnStopsAtItsSecondCheck() {
    assertThat(edit(LEDGER, UPDATES)).isEmpty();
    assertStops(checkAsNew(LEDGER), LEDGER, "It is to be replaced");
  }

  @Test
  void aNewResourcePassesAndOneNamedByReplaceDoesNot() {
    assertThat(checkAsNew(LEDGER)).isEmpty();
    guard = guard("up", "--replace", LEDGER);
    assertStops(checkAsNew(LEDGER), LEDGER, "It is to be replaced");
  }

  @Test
  void aRemovalIsRefused() {
    assertStops(delete(LEDGER), LEDGER, "The program no longer has it");
  }

  @Test
  void soIsTheRemovalOfWhatARemovedResourceIsDeletedWith() {
    assertStops(
        guard.deleting(resource(GRANT), "id", "", List.of(resource(LEDGER))),
        LEDGER,
        "deletedWith");
  }

  @ParameterizedTest
  @CsvSource({"true, true, 1", "true, false, 0", "false, true, 0"})
  void aGuessStopsWhatIsDeletedFirstAndMadeAgainUnderItsName(
      boolean deletesFirst, boolean keepsItsName, int stops) {
    DiffOutcome diff =
        new DiffOutcome(List.of("zone"), false, false, deletesFirst, keepsItsName, false);

    assertThat(edit(BUCKET, diff)).hasSize(stops);
  }

  @Test
  void anObjectThatOneResourceDeletesAndTheNextMakesAgainFailsTheRun() {
    ByteString state = Messages.struct(Values.object().put("name", "b"));
    assertThat(
            guard.deleting(new RelayedResource(BUCKET, provider, state), "b", "account", List.of()))
        .isEmpty();

    guard.created(BUCKET + "2", "b", "another account");
    assertThat(guard.findings()).isEmpty();
    guard.created(BUCKET + "2", "b", "account");

    assertThat(guard.findings()).extracting(Finding::level).containsExactly(Level.ERROR);
  }

  @Test
  void aPendingDeleteIsRefusedAgain() {
    edit(LEDGER, UPDATES);
    List<Finding> refused = delete(LEDGER);
    assertStops(refused, LEDGER, "It has been replaced");
    assertThat(refused.get(0).remedy()).contains("pending delete");
  }

  @Test
  void aKeptResourceWithNoInputsTakesNothingAlong() {
    provider = provider(GRANT_FIRST);
    checkAsNew(GRANT);
    diffOnly(GRANT, UPDATES);
    assertThat(delete(BUCKET)).isEmpty();
  }

  @Test
  void aRefreshPasses() {
    assertThat(diffOnly(LEDGER, REPLACES)).isEmpty();
  }

  @Test
  void aGuessAloneStopsNothing() {
    assertThat(edit(BUCKET, REPLACES)).isEmpty();
    assertThat(checkAsNew(BUCKET)).isEmpty();
    guard.creating(BUCKET);
    assertThat(delete(BUCKET)).isEmpty();
    assertThat(guard.findings()).isEmpty();
  }

  @Test
  void aGuessStopsWhatARowReplacesOrDeletesFirst() {
    assertStops(edit(BUCKET, FORCED), BUCKET, "seems to hold data");
    guard = guard("up");
    assertStops(edit(BUCKET, CLASHES), BUCKET, "under its row");
  }

  @Test
  void aRowCanSayThatTheGuessIsWrong() {
    provider = provider("resources: {acme_bucket: {holdsData: false}}");
    assertThat(edit(BUCKET, FORCED)).isEmpty();
  }

  @Test
  void aTaintThatARowDeletesFirstIsRefusedButALaterRemovalIsNot() {
    provider = provider("resources: {acme_bucket: {deleteBeforeReplace: true}}");
    assertThat(checkAsNew(BUCKET)).isEmpty();
    assertStops(delete(BUCKET), BUCKET, "under its row");

    guard.creating(BUCKET);
    assertThat(delete(BUCKET + "2")).isEmpty();
  }

  @Test
  void aDependentThatARowTakesAlongStopsBeforeAnyDelete() {
    provider = provider(GRANT_FIRST);
    assertThat(edit(GRANT, REPLACES)).isEmpty();
    assertThat(checkAsNew(GRANT)).isEmpty();
    assertThat(diffOnly(BUCKET + "2", UNKNOWN_UPDATES)).isEmpty();
    assertStops(diffOnly(BUCKET, UNKNOWN_REPLACES), BUCKET, "It depends on " + GRANT);
  }

  @Test
  void aDependentThatGetsNoDiffIsRefusedAtItsDelete() {
    provider = provider(GRANT_FIRST);
    checkAsNew(GRANT);
    assertStops(delete(BUCKET), BUCKET, "It depends on " + GRANT);
  }

  @Test
  void theProgramsOwnDeleteFirstTakesNoDataAlongEither() {
    register(GRANT, ResourceOptions.newBuilder().setDeleteBeforeReplace(true));
    edit(GRANT, REPLACES);
    checkAsNew(GRANT);

    assertStops(diffOnly(BUCKET, UNKNOWN_REPLACES), BUCKET, "It depends on " + GRANT);
    assertStops(diffOnly(LEDGER, UNKNOWN_REPLACES), LEDGER, "It depends on " + GRANT);
  }

  @Test
  void aTaintStopsBeforeItsDependentsAreDeleted() {
    checkAsNew(LEDGER);
    assertStops(diffOnly(GRANT, UNKNOWN_REPLACES), LEDGER, "It is to be replaced");
  }

  @Test
  void theDeleteOfWhatItIsDeletedWithIsRefused() {
    register(LEDGER, ResourceOptions.newBuilder().setDeletedWith(GRANT));
    edit(LEDGER, UPDATES);
    assertStops(delete(GRANT), LEDGER, "deletedWith");
  }

  @Test
  void aRetainedResourcePassesUnlessTheEngineDeletesItAfterAll() {
    register(LEDGER, ResourceOptions.newBuilder().setRetainOnDelete(true));
    assertThat(edit(LEDGER, REPLACES)).isEmpty();
    assertThat(checkAsNew(LEDGER)).isEmpty();
    guard.creating(LEDGER);
    assertThat(delete(LEDGER)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rules: {destroys-data: off}",
        "rules: {destroys-data: warning}",
        "accept: [{rule: destroys-data, resource: acme_ledger, reason: Scratch.}]",
        "accept: [{rule: destroys-data, urn: '*::it', reason: Scratch.}]"
      })
  void theTableCanLetItThrough(String policy) {
    provider = provider(ROWS + policy);
    assertThat(edit(LEDGER, REPLACES)).isEmpty();
    assertThat(delete(LEDGER)).isEmpty();
    assertThat(guard.hasStopped()).isFalse();
    assertThat(guard.findings()).hasSize(policy.contains("warning") ? 1 : 0);
  }

  @Test
  void allowCoversItsOwnResourceUnderAnOldUrnTooAndNoOther() {
    provider = provider(ROWS, "*::it");
    assertThat(edit(LEDGER, REPLACES)).isEmpty();
    assertThat(delete(LEDGER + "-before-its-alias")).isEmpty();
    assertThat(guard.deleting(resource(LEDGER + "2"), "another id", "", List.of())).hasSize(1);
  }

  @Test
  void aPreviewOnlyWarnsWhateverTheTablesLevel() {
    provider = provider(ROWS + "rules: {destroys-data: error}");
    guard.programStarts(true);
    assertThat(edit(LEDGER, REPLACES)).isEmpty();
    assertThat(guard.hasStopped()).isFalse();
    assertThat(guard.findings()).extracting(Finding::level).containsExactly(Level.WARNING);
  }

  private List<Finding> goOnToTheUpdate() {
    DataGuard preview = guard;
    guard = guard("up");
    guard.follow(preview);
    return guard.programStarts(false);
  }

  @Test
  void anUpdateStopsAtOnceForWhatItsPreviewWasSureOf() {
    guard.programStarts(true);
    edit(LEDGER, REPLACES);
    assertStops(goOnToTheUpdate(), LEDGER, "A change to zone");

    guard = guard("up");
    guard.programStarts(true);
    edit(LEDGER, UNKNOWN_REPLACES);
    assertThat(goOnToTheUpdate()).isEmpty();
  }

  @Test
  void aPreviewShowsThatADependentIsRetained() {
    guard.programStarts(true);
    edit(GRANT, REPLACES);
    checkAsNew(GRANT);
    diffOnly(LEDGER, UNKNOWN_REPLACES);
    register(LEDGER, ResourceOptions.newBuilder().setRetainOnDelete(true));
    assertThat(guard.findings()).isEmpty();

    assertThat(goOnToTheUpdate()).isEmpty();
    assertThat(diffOnly(LEDGER, UNKNOWN_REPLACES)).isEmpty();
  }
}
