package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.DeleteForecast.DiffOutcome;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.Parameterization;
import dev.overbridge.table.Table;
import dev.overbridge.testing.Acme;
import dev.overbridge.usecase.AllRules;
import dev.overbridge.usecase.RunAnalyses;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the engine's calls to Vault on the dynamic bridge, with no table. No schema is needed. */
class BuiltInFactsTest {
  private static final String STACK = "urn:pulumi:dev::app::safe:index/";
  private static final String KEY = STACK + "transitSecretBackendKey:TransitSecretBackendKey::it";
  private static final String USER = STACK + "ldapAuthBackendUser:LdapAuthBackendUser::";
  private static final String POLICIES = STACK + "identityGroupPolicies:IdentityGroupPolicies::";
  private static final String OFFICIAL = "{'remote': {'url': 'registry.test/hashicorp/vault'}}";

  private ProviderModel provider = provider(OFFICIAL);
  private DataGuard guard = guard("up");

  private static DataGuard guard(String... arguments) {
    return new DataGuard(new PulumiCommandLine(List.of(arguments)));
  }

  private static ProviderModel provider(String source, String... allowed) {
    Parameterization parameters =
        Parameterization.newBuilder()
            .setName("safe")
            .setValue(ByteString.copyFromUtf8(source.replace('\'', '"')))
            .build();
    PackageSource neverAsked =
        new PackageSource() {
          @Override
          public Set<String> prefixes(PluginPackage plugin) {
            throw new AssertionError("asked for the names");
          }

          @Override
          public TerraformNames names(PluginPackage plugin) {
            throw new AssertionError("asked for the schema");
          }

          @Override
          public boolean forget(PluginPackage plugin) {
            return false;
          }
        };
    Table table =
        Table.read(Content.of("t", "version: 1"), AllRules::ids).allowing(List.of(allowed));
    return new ProviderModels(table, neverAsked, new RunAnalyses(Path.of("")))
        .of(new PluginPackage("terraform-provider", Path.of("/bridge"), parameters));
  }

  private RelayedResource resource(String urn, String values) {
    return new RelayedResource(
        urn, provider, Messages.struct(Acme.parse(values.replace('\'', '"'))));
  }

  private List<Finding> deleteTheKey() {
    return guard.deleting(resource(KEY, "{'name': 'a'}"), "transit/keys/a", "", List.of());
  }

  private void update(String urn, String state, String inputs) {
    guard.abandoned().declared(resource(urn, inputs));
    guard.abandoned().updated(resource(urn, state));
  }

  @Test
  void aStopSaysWhereTheFactComesFromAndHowToGoOn() {
    Finding stop = deleteTheKey().get(0);

    assertThat(stop.message())
        .contains("holds data, going by the built-in row for vault_transit_secret_backend_key.");
    assertThat(stop.remedy()).contains("--allow '" + KEY + "'", "holdsData: false");
    provider = provider(OFFICIAL, KEY);
    assertThat(deleteTheKey()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'local': {'path': './bin/terraform-provider-vault_v5.9.0'}} | 1",
        "{'local': {'path': './terraform-provider-vault/terraform-provider-safe'}} | 0",
        "{'remote': {'url': 'registry.test/acme/vault'}} | 0"
      })
  void theTableGoesByTheProvidersSource(String source, int stops) {
    provider = provider(source);

    assertThat(deleteTheKey()).hasSize(stops);
  }

  @Test
  void anEditThatReplacesStopsAtItsDiff() {
    guard.checked(resource(KEY, "{'name': 'a'}"), true);
    DiffOutcome replaces = new DiffOutcome(List.of("type"), false, false, false, true, false);

    assertThat(guard.diffed(resource(KEY, "{'name': 'a'}"), "a", replaces)).hasSize(1);
  }

  @Test
  void aForcedReplacementIsLeftToTheGuardOnlyIfItKeepsItsName() {
    guard = guard("up", "--replace", KEY);
    assertThat(guard.checked(resource(KEY, "{'name': 'a'}"), false)).isEmpty();
    assertThat(deleteTheKey()).hasSize(1);

    guard = guard("up", "--replace", KEY);
    assertThat(guard.checked(resource(KEY, "{}"), false)).hasSize(1);
  }

  @Test
  void anUpdateThatLeavesTheOldObjectIsAnErrorWithTheRowThatCuresIt() {
    update(USER + "same", "{'username': 'cy', 'policies': ['a']}", "{'username': 'cy'}");
    update(USER + "it", "{'username': 'ann'}", "{'username': 'bob'}");

    assertThat(guard.findings()).hasSize(1);
    Finding finding = guard.findings().get(0);
    assertThat(finding.level()).isEqualTo(Level.ERROR);
    assertThat(finding.toString()).contains(USER + "it").doesNotContain("ann", "bob");
    assertThat(finding.remedy()).endsWith("vault_ldap_auth_backend_user: {forceNew: [username]}");
  }

  @Test
  void aNameThatChangesOnlyItsCaseMayBeTheSameObject() {
    update(USER + "it", "{'username': 'Ann'}", "{'username': 'ann'}");

    assertThat(guard.findings()).isEmpty();
  }

  @Test
  void anOldObjectThatAnotherResourceDeclaresIsNotAbandoned() {
    update(USER + "first", "{'username': 'ann'}", "{'username': 'bob'}");
    update(USER + "second", "{'username': 'bob'}", "{'username': 'ann'}");

    assertThat(guard.findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ldapAuthBackendUser:LdapAuthBackendUser, username, safe:index/policy:Policy",
    "awsAuthBackendStsRole:AwsAuthBackendStsRole, accountId, aws:organizations/account:Account",
    "identityGroupPolicies:IdentityGroupPolicies, groupId, safe:index/identityEntity:IdentityEntity"
  })
  void aDeleteThatOnlyHasTheOldValueForItsIdRemovesNothing(
      String type, String input, String deleted) {
    update(STACK + type + "::it", "{'" + input + "': '1'}", "{'" + input + "': '2'}");
    guard.abandoned().deleted(deleted, "1");

    assertThat(guard.findings()).hasSize(1);
  }

  @Test
  void policiesAreAbandonedUntilTheirGroupIsDeleted() {
    update(POLICIES + "it", "{'groupId': 'g1', 'policies': ['a']}", "{'groupId': 'g2'}");
    guard
        .abandoned()
        .declared(resource(POLICIES + "other", "{'groupId': 'g1', 'policies': ['b']}"));
    assertThat(guard.findings()).hasSize(1);

    guard.deleting(resource(STACK + "identityGroup:IdentityGroup::old", "{}"), "g1", "", List.of());
    assertThat(guard.findings()).isEmpty();
  }
}
