package dev.overbridge.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Diff;
import dev.overbridge.DiffResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Types with more paths than can be listed. Each has a field {@code v} that is retyped. */
class DiffTypeGraphTest {
  private static String schema(int types, IntFunction<IntStream> links, String leaf) {
    ObjectNode schema = (ObjectNode) Fixtures.read("base.json");
    for (int i = 0; i < types; i++) {
      ObjectNode fields = schema.withObject("/types/t:index:N" + i + "/properties");
      fields.putObject("v").put("type", leaf);
      links
          .apply(i)
          .filter(j -> j < types)
          .forEach(j -> fields.putObject("f" + j).put("$ref", "#/types/t:index:N" + j));
    }
    schema
        .withObject("/resources/t:index:Box/inputProperties/tree")
        .put("$ref", "#/types/t:index:N0");
    return schema.toString();
  }

  private static Diff diff(int types, IntFunction<IntStream> links) {
    return Fixtures.diff(schema(types, links, "string"), schema(types, links, "integer"));
  }

  private static Diff clique() {
    return diff(40, i -> IntStream.range(0, 40));
  }

  private static List<?> paths(Finding finding) {
    return (List<?>) finding.details().getOrDefault("paths", List.of(finding.path()));
  }

  @Test
  void typesThatAllHoldEachOtherAreOneFindingThatReachesEach() {
    DiffResult result = clique().run();
    assertThat(Fixtures.lines(result)).containsExactly("error type-changed t:index:Box tree.v");
    Finding finding = result.findings().get(0);
    assertThat(finding.message()).contains(" or more paths.");
    assertThat(paths(finding).toString()).contains("tree.f1.v", "tree.f39.v");
    assertThat(paths(finding)).hasSizeLessThan(2_100);
  }

  @Test
  void theStackIsFollowedBeyondThePathsThatAreListed() {
    DiffResult result =
        clique()
            .stack(
                Fixtures.export(
                    """
                    [{"urn": "urn:pulumi:s::p::t:index:Box::a",
                      "inputs": {"tree": {"f9": {"f9": {"f8": {"f7": {"f6": {"v": "x"}}}}}}}}]"""))
            .affectedOnly(true)
            .run();
    assertThat(result.findings()).hasSize(1);
    assertThat(result.render(Format.TEXT)).contains("urn:pulumi:s::p::t:index:Box::a");
  }

  @Test
  void soIsARow() {
    String table = "resources:\n  t:index:Box: {forceNew: ['rules[*].not.not']}\n";
    String after =
        Fixtures.schema(
            "{\"/types/t:index:BoxRule/properties/mode\": {\"type\": \"string\", \"default\": \"a\"}}");
    assertThat(
            Fixtures.lines(
                Fixtures.diff(Fixtures.base(), after).table(Source.of("t.yaml", table)).run()))
        .contains("error new-input-replaces t:index:Box rules[*].not.not.mode");
  }

  @Test
  void eachTypeOfALongChainIsToldOnce() {
    DiffResult result = diff(5_000, i -> IntStream.of(i + 1)).run();
    assertThat(result.findings().stream().mapToInt(finding -> paths(finding).size()).sum())
        .isEqualTo(5_000);
  }
}
