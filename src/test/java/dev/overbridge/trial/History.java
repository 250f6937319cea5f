package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** A first deployment, which is step 0, and the runs that follow it. */
record History(String family, List<Step> steps) {
  static History read(Path file) throws IOException {
    return Data.fromYaml(Files.readString(file), History.class);
  }

  /** Returns, for each step, the program that is deployed if it and those before it succeed. */
  List<List<Resource>> results() {
    List<List<Resource>> results = new ArrayList<>();
    List<Resource> deployed = List.of();
    for (Step step : steps) {
      deployed = step.result(deployed);
      results.add(deployed);
    }
    return results;
  }

  List<Resource> resources() {
    return steps.stream().flatMap(step -> step.program().stream()).distinct().toList();
  }

  /** Returns YAML with one line for each resource. */
  String toYaml() {
    StringBuilder text = new StringBuilder("family: " + family + "\nsteps:\n");
    for (Step step : steps) {
      String start = "  - ";
      for (Map.Entry<String, JsonNode> key :
          Data.JSON.valueToTree(step.withProgram(List.of())).properties()) {
        text.append(start)
            .append(key.getKey())
            .append(": ")
            .append(flow(key.getValue()))
            .append('\n');
        start = "    ";
      }
      text.append(start).append(step.program().isEmpty() ? "program: []\n" : "program:\n");
      step.program()
          .forEach(resource -> text.append("      - ").append(flow(resource)).append('\n'));
    }
    return text.toString();
  }

  private static String flow(Object value) {
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
    options.setSplitLines(false);
    return new Yaml(options).dump(Data.JSON.convertValue(value, Object.class)).strip();
  }
}
