package dev.overbridge.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Diff;
import dev.overbridge.DiffResult;
import dev.overbridge.Overbridge;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Rule;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.SafeAdvice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs cases.json: each case edits base.json, or listing.json, into a before and an after. */
class DiffCasesTest {
  private static final JsonNode CASES = Fixtures.read("cases.json");

  @TestFactory
  Stream<DynamicTest> cases() {
    return CASES.properties().stream()
        .map(entry -> dynamicTest(entry.getKey(), () -> check(entry.getKey(), entry.getValue())));
  }

  private static void check(String name, JsonNode spec) {
    JsonNode base = Fixtures.read(spec.path("base").asText("base.json"));
    JsonNode before = Fixtures.edited(base, spec.path("before"));
    JsonNode after = Fixtures.edited(base, spec.path("after"));
    DiffResult result = run(spec, before.toPrettyString(), after.toPrettyString());

    assertThat(Fixtures.lines(result)).as(name).isEqualTo(expected(spec));
    SafeAdvice.check(result.findings());
    assertThat(result.bump().name()).as(name).isEqualToIgnoringCase(spec.get("bump").asText());
    assertThat(result.render(Format.TEXT)).as(name).contains(spec.path("says").asText());
    for (Format format : Format.values()) {
      assertThat(result.render(format)).as(name).doesNotContain("hunter2");
    }

    Random random = new Random(name.hashCode());
    String reordered = shuffled(after, random).toString();
    assertThat(withoutPlaces(run(spec, shuffled(before, random).toPrettyString(), reordered)))
        .as("%s, in another layout", name)
        .isEqualTo(withoutPlaces(result));

    DiffResult same = Fixtures.diff(after.toPrettyString(), reordered).run();
    assertThat(same.findings()).as(name).isEmpty();
    assertThat(same.bump()).as(name).isEqualTo(DiffResult.Bump.NONE);
  }

  @Test
  void everyRuleHasACase() {
    Set<String> seen = new TreeSet<>();
    for (JsonNode spec : CASES) {
      expected(spec).forEach(line -> seen.add(line.split(" ", -1)[1]));
    }
    assertThat(Overbridge.rules("diff"))
        .extracting(Rule::id)
        .containsExactlyInAnyOrderElementsOf(seen);
  }

  @Test
  void everySuggestedRowIsOneThatApplyTakes() {
    int rows = 0;
    for (JsonNode spec : CASES) {
      JsonNode base = Fixtures.read(spec.path("base").asText("base.json"));
      String after = Fixtures.edited(base, spec.path("after")).toPrettyString();
      String before = Fixtures.edited(base, spec.path("before")).toPrettyString();
      for (Finding finding : run(spec, before, after).findings()) {
        if (finding.details().get("row") instanceof String row) {
          Acme.Patched patched =
              Acme.apply(after, "version: 1\nresources:\n  " + row + "\n", false);
          assertThat(
                  patched.record(
                      String.valueOf(
                          finding.details().getOrDefault("renamedTo", finding.resource()))))
              .as(row)
              .isNotEmpty();
          rows++;
        }
      }
    }
    assertThat(rows).isGreaterThan(10);
  }

  private static DiffResult run(JsonNode spec, String before, String after) {
    Diff diff = Fixtures.diff(before, after);
    if (spec.has("stack")) {
      diff.stack(Fixtures.export(spec.get("stack").toString()));
    }
    if (spec.has("versions")) {
      diff.versions(spec.at("/versions/0").asText(), spec.at("/versions/1").asText());
    }
    return diff.run();
  }

  private static List<String> expected(JsonNode spec) {
    List<String> lines = new ArrayList<>();
    spec.get("findings").forEach(line -> lines.add(line.asText()));
    return lines;
  }

  private static JsonNode withoutPlaces(DiffResult result) {
    JsonNode json = Acme.parse(result.render(Format.JSON));
    json.get("findings").forEach(finding -> ((ObjectNode) finding).remove("location"));
    return json;
  }

  private static JsonNode shuffled(JsonNode value, Random random) {
    if (!(value instanceof ObjectNode object)) {
      return value;
    }
    List<Map.Entry<String, JsonNode>> members = new ArrayList<>(object.properties());
    Collections.shuffle(members, random);
    ObjectNode copy = object.objectNode();
    members.forEach(member -> copy.set(member.getKey(), shuffled(member.getValue(), random)));
    return copy;
  }
}
