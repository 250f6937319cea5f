package dev.overbridge.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plurals and singulars here, odd ones included, are those of the bridge's inflector 0.2.1. */
class BridgeNamingTest {

  @ParameterizedTest
  @CsvSource({
    "secret_name, secretName",
    "ipv6_cidr_2, ipv6Cidr2",
    "a__b, aB",
    "_private_key, _privateKey",
    "type_, type_",
    "mixedCase_URL, mixedCaseURL",
    "x-header, x-header"
  })
  void camelCases(String terraformName, String expected) {
    assertThat(BridgeNaming.camelCase(terraformName)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "rule, rules",
    "rules, rules",
    "policy, policies",
    "key, keys",
    "address, addresses",
    "status, statuses",
    "index, indices",
    "alias, aliases",
    "analysis, analyses",
    "datum, data",
    "leaf, leafs",
    "hero, heroes",
    "super_hero, super_heros",
    "first_child, first_children",
    "archive, arc",
    "series, series",
    "social_media, social_media",
    "patterns_allowed, patterns_alloweds",
    "criteria, criterias"
  })
  void pluralizes(String name, String expected) {
    assertThat(BridgeNaming.plural(name)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "rules, rule",
    "policies, policy",
    "addresses, address",
    "statuses, status",
    "indices, index",
    "aliases, alias",
    "analyses, analysis",
    "data, datum",
    "caches, cache",
    "drives, drife",
    "children, child",
    "access, access",
    "status, status",
    "actionToUses, actionToUse",
    "viruses, virus",
    "warehouses, warehouse",
    "cookies, cookie",
    "allowedCookies, allowedCooky"
  })
  void singularizes(String name, String expected) {
    assertThat(BridgeNaming.singular(name)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "github, github_branch_default, github:index/branchDefault:BranchDefault",
    "gcp, google_project, gcp:index/project:Project",
    "my_cloud, my_cloud_disk, my_cloud:index/disk:Disk",
    "cisco, cisco_802_1x, cisco:index/eight021x:Eight021x",
    "http, http, http:index/http:Http"
  })
  void makesTokens(String packageName, String terraformName, String expected) {
    assertThat(BridgeNaming.token(packageName, terraformName)).isEqualTo(expected);
  }
}
