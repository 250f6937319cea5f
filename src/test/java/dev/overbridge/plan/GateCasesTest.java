package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.property.Values;
import dev.overbridge.testing.ReportedCases;
import dev.overbridge.testing.SafeAdvice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the gate on reported-cases.yaml: previews in the shape of losses and of bug reports. */
class GateCasesTest {
  @TestFactory
  Stream<DynamicTest> cases() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Map.Entry<String, JsonNode> each : ReportedCases.all().properties()) {
      if (each.getValue().has("findings")) {
        tests.add(dynamicTest(each.getKey(), () -> check(each.getKey(), each.getValue())));
      }
    }
    assertThat(tests).hasSizeGreaterThan(20);
    return tests.stream();
  }

  private static void check(String name, JsonNode expected) {
    Plan plan = Overbridge.plan().preview(ReportedCases.preview(name));
    PlanResult result =
        (ReportedCases.hasSchema(name) ? plan.schema(ReportedCases.schema(name)) : plan).run();

    assertThat(Plans.findings(result))
        .as(name)
        .filteredOn(finding -> !finding.equals("note plan-cannot-tell"))
        .containsExactlyInAnyOrderElementsOf(texts(expected.get("findings")));
    assertThat(result.render(Format.TEXT)).contains(expected.path("says").asText());
    if (expected.has("rows")) {
      assertThat(result.findings().stream().map(Finding::row).filter(row -> !row.isEmpty()))
          .as(name)
          .isEqualTo(texts(expected.get("rows")));
    }
    SafeAdvice.check(result.findings());
    if (expected.has("guarded")) {
      assertThat(Plans.findings(plan.guarded(true).run()))
          .as("%s, guarded", name)
          .filteredOn(finding -> !finding.equals("note plan-cannot-tell"))
          .containsExactlyInAnyOrderElementsOf(texts(expected.get("guarded")));
    }
  }

  private static List<String> texts(JsonNode list) {
    return Values.elements(list).stream().map(JsonNode::asText).toList();
  }
}
