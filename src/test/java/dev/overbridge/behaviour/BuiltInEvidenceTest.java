package dev.overbridge.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.audit.Auditor;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.inference.Holds;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.workspace.LoadedSchema;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInEvidenceTest {
  private static final String KEY = "vault:transit/secretBackendKey:SecretBackendKey";
  private static final String USER = "vault:ldap/authBackendUser:AuthBackendUser";
  private static final String OFFICIAL = "hashicorp/terraform-provider-vault";
  private static final String NAMED = "namespace backend name username";

  /** Both resources get the same inputs. */
  private static Behaviour vault(String repository, String inputs, String rows) {
    String properties =
        Stream.of(inputs.split(" "))
            .map("\"%s\": {\"type\": \"string\"}"::formatted)
            .collect(Collectors.joining(",", "{\"inputProperties\": {", "}}"));
    String schema =
        """
        {"name": "vault", "attribution": "Based on the [`vault` Terraform Provider](https://github.com/%s).",
         "resources": {"%s": %s, "%s": %3$s}}"""
            .formatted(repository, KEY, properties, USER);
    return model(schema, rows);
  }

  private static Behaviour model(String schema, String rows) {
    TerraformNames names =
        new TerraformNames(
            new PulumiSchema(JsonDocument.parse(Content.of("s", schema))), BridgeMetadata.NONE);
    Table table = Table.read(Content.of("t.yaml", "resources: {" + rows + "}"), List::of);
    return new LoadedSchema(names, null, List.of())
        .behaviour(table.resolve(names), null, null, null);
  }

  private static SampledType sampled(String token, String values) {
    return new SampledType(token, Row.NONE, List.of(Acme.parse(values.replace('\'', '"'))));
  }

  @Test
  void theFactsOutrankGuessesAndAreNoRow() {
    Behaviour model = vault(OFFICIAL, NAMED, "");
    ResourceBehaviour key = model.of(KEY);

    assertThat(key.contents().basis()).isEqualTo(Basis.BUILT_IN);
    assertThat(key.contents().value().holds()).isEqualTo(Holds.DATA);
    assertThat(key.identity().basis()).isEqualTo(Basis.BUILT_IN);
    assertThat(key.completeIdentity()).hasToString("[namespace, backend, name]");
    assertThat(key.row().isEmpty()).isTrue();
    assertThat(model.rows().all()).isEmpty();
  }

  @Test
  void aUsersRowOutranksThemKeyByKey() {
    String row = "vault_transit_secret_backend_key: ";
    ResourceBehaviour empty = vault(OFFICIAL, NAMED, row + "{holdsData: false}").of(KEY);
    ResourceBehaviour named = vault(OFFICIAL, NAMED, row + "{identity: [name]}").of(KEY);

    assertThat(empty.contents().value().holds()).isEqualTo(Holds.ONLY_INPUTS);
    assertThat(empty.rowWithBuiltInFacts().holdsData()).isFalse();
    assertThat(empty.rowWithBuiltInFacts().identity()).hasSize(3);
    assertThat(named.rowWithBuiltInFacts().identity()).hasToString("[name]");
    assertThat(named.builtIn().offeredFor(named.row()).toJson()).containsOnlyKeys("holdsData");
  }

  @Test
  void theBuiltInIdentityKeepsItsSpellingsOnceItIsWrittenIntoATable() {
    BuiltInRow builtIn = sampled("vault:index/policy:Policy", "{'name': 'a'}").builtIn();
    Row written = new Row(builtIn.row().of(RowKey.IDENTITY));

    assertThat(builtIn.beneath(written).of(RowKey.COMPARE)).hasSize(1);
  }

  @Test
  void forceNewIsOfferedAndNeverApplied() {
    ResourceBehaviour user = vault(OFFICIAL, NAMED, "").of(USER);

    assertThat(user.triggers()).isEmpty();
    assertThat(user.rowWithBuiltInFacts().replacing()).isEmpty();
    assertThat(user.builtIn().offeredFor(user.row()).toJson()).containsKeys("forceNew", "identity");
  }

  @Test
  void nothingIsOfferedThatWouldDeleteFirst() {
    String clash = "{exclusive: [name], deleteBeforeReplace: {when: clash}}";
    ResourceBehaviour user =
        vault(OFFICIAL, NAMED, "vault_ldap_auth_backend_user: " + clash).of(USER);
    SampledType key = sampled("github:index/userSshKey:UserSshKey", "{'key': 'a'}");

    assertThat(user.builtIn().offeredFor(user.row()).identity()).isNull();
    assertThat(key.builtIn().offeredFor(key.row()).toJson()).containsOnlyKeys("exclusive");
    assertThat(key.rowWithBuiltInFacts().deletesFirstOnClash()).isFalse();
    assertThat(key.exclusive().basis()).isEqualTo(Basis.BUILT_IN);
  }

  @Test
  void anAuditCreditsABuiltInExclusiveEntryToTheBuiltInRow() {
    String schema =
        """
        {"name": "github",
         "attribution": "Based on the [`github` Terraform Provider](https://github.com/integrations/terraform-provider-github).",
         "resources": {"github:index/userSshKey:UserSshKey": {"inputProperties": {
           "key": {"type": "string", "willReplaceOnChanges": true},
           "title": {"type": "string", "willReplaceOnChanges": true}}}}}""";

    assertThat(new Auditor(model(schema, "")).findings())
        .singleElement()
        .satisfies(
            finding ->
                assertThat(finding.message())
                    .endsWith("declared by the built-in row for github_user_ssh_key."));
  }

  @Test
  void aVersionThatLacksAnInputGetsNoIdentityButKeepsItsData() {
    ResourceBehaviour key = vault(OFFICIAL, "backend name", "").of(KEY);

    assertThat(key.rowWithBuiltInFacts().identity()).isNull();
    assertThat(key.contents().basis()).isEqualTo(Basis.BUILT_IN);
  }

  @ParameterizedTest
  @CsvSource({"acme/terraform-provider-vault", "hashicorp/terraform-provider-vaults", "acme/vault"})
  void aProviderThatOnlyHasTheNameGetsNothing(String repository) {
    assertThat(vault(repository, NAMED, "").of(KEY).builtIn().row().isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "aws:rds/instance:Instance, aws_db_instance",
    "aws:index/dbInstance:DbInstance, aws_db_instance",
    "aws_db_instance, aws_db_instance",
    "aws:s3/bucketV2:BucketV2, aws_s3_bucket",
    "aws:ec2/instance:Instance, ''",
    "local:index/file:File, local_file",
    "local:index:File, ''",
    "acme:index/file:File, ''"
  })
  void withNoSchemaATypeIsKnownByItsToken(String token, String name) {
    assertThat(sampled(token, "{}").builtIn().name()).isEqualTo(name);
  }

  /** The released provider calls it name. With region alone, all alarms would be one object. */
  @Test
  void withNoSchemaAnIdentityHoldsOnlyIfTheValuesShowItsInputs() {
    String alarm = "aws:cloudwatch/metricAlarm:MetricAlarm";

    assertThat(sampled(alarm, "{'alarmName': 'a'}").builtIn().row().identity())
        .hasToString("[alarmName, region]");
    assertThat(sampled(alarm, "{'name': 'a', 'region': 'r'}").builtIn().row().identity()).isNull();
  }
}
