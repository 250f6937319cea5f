package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.Row.Comparison;
import dev.overbridge.Row.DeleteFirst;
import dev.overbridge.Row.Trigger;
import dev.overbridge.Row.When;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.table.Condition;
import dev.overbridge.table.RowKey;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowTest {
  private static final String WRITTEN =
      """
      resources:
        acme_box:
          reason: Every key.
          forceNew: [zone, {path: disks, when: removed}]
          replaceOnChanges: [image, {path: tags, when: added}]
          deleteBeforeReplace: [{when: clash}, zone]
          ignoreWhenUnset: teams
          identity: [project, name]
          exclusive: [volume_id, [network_id, address]]
          holdsData: true
          readBack: false
          compare: {domain: [ignoreCase, ignoreTrailingDot], ttl: duration}
          ignoreDrift: ["rules[*].port"]
          createOnly: seed
          secret: [api_key]
          default: {tier: basic, size: 20, public: false}
          stateDefault: {ratio: 0.5, numeric: true, mode: "0644"}
          aliases: ["acme:index/crate:Crate"]
          deprecated: [Use a bag., {plan: Use tier.}]
          csharpName: {box: BoxName}
      """;

  private static final Row BUILT =
      Row.of("acme_box")
          .withReason("Every key.")
          .withForceNew("zone")
          .withForceNew("disks", When.REMOVED)
          .withReplaceOnChanges("image")
          .withReplaceOnChanges("tags", When.ADDED)
          .withDeleteBeforeReplace(DeleteFirst.CLASH)
          .withDeleteBeforeReplace("zone")
          .withIgnoreWhenUnset("teams")
          .withIdentity("project", "name")
          .withExclusive("volume_id")
          .withExclusive("network_id", "address")
          .withHoldsData(true)
          .withReadBack(false)
          .withCompare("domain", Comparison.IGNORE_CASE)
          .withCompare("domain", Comparison.IGNORE_TRAILING_DOT)
          .withCompare("ttl", Comparison.DURATION)
          .withIgnoreDrift("rules[*].port")
          .withCreateOnly("seed")
          .withSecret("api_key")
          .withDefault("tier", "basic")
          .withDefault("size", 20)
          .withDefault("public", false)
          .withStateDefault("ratio", 0.5)
          .withStateDefault("numeric", true)
          .withStateDefault("mode", "0644")
          .withAliases("acme:index/crate:Crate")
          .withDeprecated("Use a bag.")
          .withDeprecated("plan", "Use tier.")
          .withCsharpName("box", "BoxName");

  private static Row reread(Row row) {
    return Table.read(Source.of("again", Table.of(row).text())).rows().get(0);
  }

  @ParameterizedTest
  @EnumSource(RowKey.class)
  void everyKeyCanBeSetAndRead(RowKey key) {
    assertThat(BUILT.written.of(key)).as("BUILT sets it, with a method of Row").isNotEmpty();
    assertThat(Row.class.getMethods())
        .anyMatch(
            method ->
                method.getName().matches(key.key() + "s?") && method.getParameterCount() == 0);
  }

  @Test
  void everyConditionHasAConstant() {
    Stream<Enum<?>> constants =
        Stream.of(When.values(), DeleteFirst.values(), Comparison.values()).flatMap(Stream::of);

    assertThat(constants.map(Enum::name).distinct())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Condition.values()).map(Enum::name).toList());
  }

  @Test
  void aBuiltRowIsTheWrittenOne() {
    Row read = Table.read(Source.of("table", WRITTEN)).row("acme_box");

    assertThat(BUILT).isEqualTo(read).hasSameHashCodeAs(read).isEqualTo(reread(BUILT));
    assertThat(BUILT).isNotEqualTo(BUILT.withReadBack(true));
  }

  @Test
  void eachKeyReadsBackTyped() {
    Row row = reread(BUILT);

    assertThat(row.reason()).isEqualTo("Every key.");
    assertThat(row.forceNew())
        .containsExactly(new Trigger("zone", When.ALWAYS), new Trigger("disks", When.REMOVED));
    assertThat(row.replaceOnChanges())
        .containsExactly(new Trigger("image", When.ALWAYS), new Trigger("tags", When.ADDED));
    assertThat(row.deleteBeforeReplace()).isEqualTo(DeleteFirst.CLASH);
    assertThat(row.deleteBeforeReplacePaths()).containsExactly("zone");
    assertThat(row.ignoreWhenUnset()).containsExactly("teams");
    assertThat(row.identity()).containsExactly("project", "name");
    assertThat(row.exclusive())
        .containsExactly(List.of("volume_id"), List.of("network_id", "address"));
    assertThat(row.holdsData()).isTrue();
    assertThat(row.readBack()).isFalse();
    assertThat(row.compare())
        .isEqualTo(
            Map.of(
                "domain",
                List.of(Comparison.IGNORE_CASE, Comparison.IGNORE_TRAILING_DOT),
                "ttl",
                List.of(Comparison.DURATION)));
    assertThat(row.ignoreDrift()).containsExactly("rules[*].port");
    assertThat(row.createOnly()).containsExactly("seed");
    assertThat(row.secret()).containsExactly("api_key");
    assertThat(row.defaults())
        .isEqualTo(Map.of("tier", "basic", "size", new BigDecimal("20"), "public", false));
    assertThat(row.stateDefaults())
        .isEqualTo(Map.of("ratio", new BigDecimal("0.5"), "numeric", true, "mode", "0644"));
    assertThat(row.aliases()).containsExactly("acme:index/crate:Crate");
    assertThat(row.deprecated()).isEqualTo("Use a bag.");
    assertThat(row.deprecatedPaths()).isEqualTo(Map.of("plan", "Use tier."));
    assertThat(row.csharpNames()).isEqualTo(Map.of("box", "BoxName"));
  }

  @Test
  void anUnsaidKeyDiffersFromAnEmptyOrFalseOne() {
    Row empty = Row.of("acme_box");
    Row said =
        reread(
            empty.withIdentity().withHoldsData(false).withDeleteBeforeReplace(DeleteFirst.NEVER));

    assertThat(Stream.of(empty.identity(), empty.holdsData(), empty.deleteBeforeReplace()))
        .containsOnlyNulls();
    assertThat(said.identity()).isEmpty();
    assertThat(said.holdsData()).isFalse();
    assertThat(said.deleteBeforeReplace()).isEqualTo(DeleteFirst.NEVER);
  }

  @Test
  void pathsAddUpAndAnyOtherValueTakesTheEarlierOnesPlace() {
    Row row =
        BUILT
            .withSecret("api_key", "token")
            .withIdentity("name")
            .withDefault("tier", "gold")
            .withDeleteBeforeReplace(DeleteFirst.NEVER);

    assertThat(row.secret()).containsExactly("api_key", "token");
    assertThat(row.identity()).containsExactly("name");
    assertThat(row.defaults()).hasSize(3).containsEntry("tier", "gold");
    assertThat(row.deleteBeforeReplacePaths()).isEmpty();
    assertThat(row.withDeleteBeforeReplace("zone").deleteBeforeReplace()).isNull();
    assertThat(BUILT.identity()).as("the first row is as it was").hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "no",
        "y",
        "On",
        "null",
        "~",
        "12",
        "1e3",
        "1E3",
        "-1",
        "0x1F",
        "1_000",
        ".inf",
        " a ",
        "a: b",
        "# c",
        "*d",
        "!e",
        "<<",
        "two\nlines",
        "\"'\\",
        "\u00e9\u202e\ud83d\ude00",
        "\u0000\u0085"
      })
  void aTextStaysThatText(String text) {
    Row row =
        Row.of("*:Box")
            .withDefault("tier", text)
            .withReason(text)
            .withForceNew("on", "tags[\"a b\"]");

    assertThat(reread(row)).isEqualTo(row);
    assertThat(reread(row).defaults()).containsEntry("tier", text);
    for (String start : List.of("", "{}")) {
      assertThat(Table.read(Source.of("table", start)).with(row).rows()).containsExactly(row);
    }
  }

  @Test
  void aMalformedValueIsRefusedAtOnce() {
    Row row = Row.of("acme_box");

    assertThatThrownBy(() -> row.withForceNew("rules["))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("acme_box: ");
    assertThatThrownBy(() -> row.withExclusive()).hasMessageContaining("exclusive takes");
    assertThatThrownBy(() -> row.withAliases("Crate")).hasMessageContaining("earlier tokens");
    assertThatThrownBy(() -> row.withDefault("size", Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> Row.of("acme_*").withDeleteBeforeReplace(DeleteFirst.NEVER))
        .hasMessageContaining("needs an exact name");
  }
}
