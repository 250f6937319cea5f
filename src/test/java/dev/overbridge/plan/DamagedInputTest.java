package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.Source;
import dev.overbridge.finding.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever stands in place of a value, the answer is a plan or bad input, and never a fault. */
class DamagedInputTest {
  private static final List<String> VALUES =
      List.of(
          "null",
          "true",
          "1.5",
          "\"\"",
          "\"[secret]\"",
          "\"replace\"",
          "\"*\"",
          "[]",
          "{}",
          "[null]",
          "[[1]]",
          "{\"a\": {}}",
          "\"04da6b54-80e4-46f7-96ec-b56ff0331ba9\"");

  private final Random random = new Random(8);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "previews/dependent-with",
        "previews/resource-options",
        "previews/pf-nested-list-without",
        "terraform-plan",
        "stacks/program-removes-value"
      })
  void givesAPlanOrBadInput(String name) throws IOException {
    JsonNode original = Plans.read(Plans.FIXTURES.resolve(name + ".json"));
    JsonNode inputs =
        Plans.JSON.readTree(
            "{\"layers\": [{\"user\": \"a\"}], \"labels\": {\"a\": \"b\"}, \"teams\": [\"x\"]}");
    int planned = 0;
    for (int i = 0; i < 150; i++) {
      Source damaged = Source.of("damaged", damage(original).toString());
      Plan plan =
          i % 3 == 0 && !name.startsWith("stacks") ? Overbridge.plan() : Plans.demoWithTable();
      if (name.startsWith("stacks")) {
        plan.oldState(damaged)
            .urn("it")
            .newInputs(Source.of("inputs", (i % 2 == 0 ? inputs : damage(inputs)).toString()));
      } else if (name.startsWith("previews")) {
        plan.preview(damaged);
      } else {
        plan.terraformPlan(damaged);
      }
      try {
        assertThat(Plans.everyFormat(plan.run())).isNotEmpty();
        planned++;
      } catch (BadInputException e) {
        assertThat(e.findings()).isNotEmpty();
      }
    }
    assertThat(planned).isBetween(10, 149);
  }

  private JsonNode damage(JsonNode original) throws IOException {
    JsonNode copy = original.deepCopy();
    for (int edits = 0; edits < 3; edits++) {
      List<Consumer<JsonNode>> places = new ArrayList<>();
      collect(copy, places);
      places
          .get(random.nextInt(places.size()))
          .accept(Plans.JSON.readTree(VALUES.get(random.nextInt(VALUES.size()))));
    }
    return copy;
  }

  private static void collect(JsonNode node, List<Consumer<JsonNode>> places) {
    node.fieldNames()
        .forEachRemaining(key -> places.add(value -> ((ObjectNode) node).set(key, value)));
    IntStream.range(0, node.isArray() ? node.size() : 0)
        .forEach(i -> places.add(value -> ((ArrayNode) node).set(i, value)));
    node.forEach(child -> collect(child, places));
  }
}
