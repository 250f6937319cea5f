package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.Values;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds {@code plan} to OpenTofu, which applies seeded configurations and then plans their edits.
 */
class PlanOpenTofuIT {
  private static final long SEED = Long.getLong("seed", 8);

  @TempDir Path folder;

  @Test
  void theActionIsOpenTofusEveryTime() throws IOException {
    List<SeededChanges.Edit> edits = SeededChanges.of(SEED, 12);
    Path planFile = planWithOpenTofu(edits);
    Map<String, JsonNode> oracle = new HashMap<>();
    Plans.read(planFile)
        .get("resource_changes")
        .forEach(entry -> oracle.put(entry.get("name").asText(), entry.get("change")));
    Map<String, String> read = actions(Plans.demo().terraformPlan(Source.of(planFile)).run());
    Path random = RealProviders.offline("random", folder);

    List<String> disagreements = new ArrayList<>();
    Map<String, Integer> counts = new TreeMap<>();
    for (int i = 0; i < edits.size(); i++) {
      SeededChanges.Edit edit = edits.get(i);
      JsonNode change = oracle.get(edit.name());
      String expected =
          change.get("actions").size() == 2
              ? "replace"
              : change.at("/actions/0").asText().replace("no-op", "same");
      counts.merge(expected, 1, Integer::sum);
      JsonNode state = SeededChanges.toPulumi(change.get("before"));
      // Every other case has the old inputs too, as a stack's entry does.
      Object old =
          i % 2 == 0
              ? state
              : Map.of("inputs", SeededChanges.toPulumi(edit.before()), "outputs", state);
      Plan plan =
          edit.type().startsWith("demo")
              ? Plans.demo().provider(Plans.demoBinary())
              : Overbridge.plan().provider(random);

      PlanResult result =
          Plans.change(
              plan,
              edit.type(),
              JsonText.compact(old).replace("'", "\\u0027"),
              SeededChanges.toPulumi(edit.after()).toString());

      PlanResult.Resource planned = Plans.only(result);
      Set<String> blamed = new TreeSet<>();
      change
          .path("replace_paths")
          .forEach(path -> blamed.add(SeededChanges.name(path.get(0).asText())));
      Set<String> replacing =
          planned.changes().stream()
              .filter(c -> c.kind().endsWith("-replace"))
              .map(c -> c.path().split("[.\\[]", -1)[0])
              .collect(Collectors.toSet());
      if (!planned.action().equals(expected)
          || !expected.equals(read.get(edit.type() + "." + edit.name()))
          || !replacing.equals(blamed)
          || planned.prediction()
          || planned.changes().isEmpty() != expected.equals("same")) {
        disagreements.add(edit + "\n" + change + "\n" + result.render(Format.TEXT));
      }
    }
    System.out.println("OpenTofu's actions: " + counts);
    assertThat(edits).hasSizeGreaterThanOrEqualTo(200);
    assertThat(counts)
        .containsOnlyKeys("same", "update", "replace")
        .allSatisfy((action, count) -> assertThat(count).isGreaterThan(10));
    assertThat(disagreements).isEmpty();
  }

  private static Map<String, String> actions(PlanResult result) {
    return result.resources().stream()
        .collect(Collectors.toMap(PlanResult.Resource::name, PlanResult.Resource::action));
  }

  private Path planWithOpenTofu(List<SeededChanges.Edit> edits) throws IOException {
    String overrides =
        "provider_installation {\n dev_overrides {\n \"example.com/overbridge/demo\" = %s\n \"hashicorp/random\" = %s\n }\n}\n";
    Files.writeString(
        folder.resolve("tofurc"),
        overrides.formatted(
            JsonText.compact(Plans.demoBinary().getParent().toString()),
            JsonText.compact(RealProviders.binary("random").getParent().toString())));
    Shell shell =
        new Shell(folder)
            .env("TOFU", RealProviders.tofu())
            .env("TF_CLI_CONFIG_FILE", folder.resolve("tofurc"))
            .env("DEMO_CLOUD", folder.resolve("cloud"));
    write(edits, SeededChanges.Edit::before);
    shell.ok("unshare -rn \"$TOFU\" apply -auto-approve -no-color");
    write(edits, SeededChanges.Edit::after);
    shell.ok(
        "unshare -rn \"$TOFU\" plan -no-color -out plan && unshare -rn \"$TOFU\" show -json plan > plan.json");
    return folder.resolve("plan.json");
  }

  private void write(List<SeededChanges.Edit> edits, Function<SeededChanges.Edit, ObjectNode> side)
      throws IOException {
    ObjectNode root = Values.object();
    root.withObject("/terraform/required_providers/demo")
        .put("source", "example.com/overbridge/demo");
    edits.forEach(
        edit ->
            root.withObject("/resource/" + edit.type())
                .set(edit.name(), SeededChanges.withoutNulls(side.apply(edit))));
    Files.writeString(folder.resolve("main.tf.json"), root.toString());
  }
}
