package dev.overbridge.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Plan;
import dev.overbridge.PlanResult;
import dev.overbridge.Source;
import dev.overbridge.finding.Format;
import dev.overbridge.property.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/**
 * Holds {@code plan} to the real engine, on each case that {@code src/it/run --save} wrote to
 * {@code $RIG_SAVE}, or else to target/rig.
 */
class PlanEngineIT {
  /** Neither a stack export nor the inputs say what the engine does here, so only the gate can. */
  private static final Pattern BEYOND_ONE_RESOURCE =
      Pattern.compile("(replace-flag|provider-switch|rename).*");

  /** The program keeps a secret that the export has encrypted, so plan says that it cannot tell. */
  private static final Pattern ENCRYPTED = Pattern.compile("(pf-)?alias/with");

  /** The cases in which the rig sees an object erased, or saved only by the guard. */
  private static final Pattern ERASED =
      Pattern.compile(
          "(replace-flag|provider-switch|rename)/.*|(rotate-secret|change-permission|pf-rotate-token|user-replace-on-changes)/without|force-new-without-delete-first/with"
              + "|(pf-)?(respelled.*|alias.*|create-only|other-setting-and-list-grows)/without");

  /** Those in which the server refuses the create, as the old object holds what it needs. */
  private static final Pattern REFUSED = Pattern.compile("(pf-)?volume-shared/without");

  /** The cases in which the Plugin Framework blames only inputs that the program does not set. */
  private static final Pattern UNEXPLAINED =
      Pattern.compile("pf-permanent-diff/without|pf-upgrade-adds-default/.*");

  @TempDir Path scripts;

  private final Path saved = Path.of(System.getenv().getOrDefault("RIG_SAVE", "target/rig"));

  private Stream<DynamicTest> cases(Predicate<String> include, Consumer<Path> check)
      throws IOException {
    assertThat(saved).as("run src/it/run --save %s", saved).isDirectory();
    try (Stream<Path> files = Files.walk(saved)) {
      List<Path> folders =
          files
              .filter(file -> file.endsWith("preview.json"))
              .map(Path::getParent)
              .sorted()
              .toList();
      assertThat(folders).hasSizeGreaterThan(50);
      return folders.stream()
          .filter(folder -> include.test(name(folder)))
          .map(folder -> dynamicTest(name(folder), () -> check.accept(folder)));
    }
  }

  private boolean collides(Path folder) {
    return ERASED.matcher(name(folder)).matches() || REFUSED.matcher(name(folder)).matches();
  }

  private String name(Path folder) {
    return saved.relativize(folder).toString();
  }

  @TestFactory
  Stream<DynamicTest> plansTheEnginesSteps() throws IOException {
    return cases(
        name -> !BEYOND_ONE_RESOURCE.matcher(name).matches() && !ENCRYPTED.matcher(name).matches(),
        this::comparePlan);
  }

  @TestFactory
  Stream<DynamicTest> theGateFlagsJustTheErasures() throws IOException {
    return cases(name -> true, this::checkGate);
  }

  private void checkGate(Path folder) {
    PlanResult plain = Overbridge.plan().preview(Source.of(folder.resolve("preview.json"))).run();

    for (PlanResult.Resource resource : plain.resources()) {
      assertThat(resource.steps()).as(name(folder)).isEqualTo(steps(folder, resource.name()));
    }
    assertThat(Plans.findings(plain).stream().anyMatch(finding -> finding.endsWith("same-object")))
        .as("%s: %s", name(folder), plain.findings())
        .isEqualTo(collides(folder));
    assertThat(Plans.findings(plain).contains("warning change-unexplained"))
        .as(name(folder))
        .isEqualTo(UNEXPLAINED.matcher(name(folder)).matches());
  }

  private void comparePlan(Path folder) {
    JsonNode resources = program(folder).get("resources");
    String name = resources.has("it") ? "it" : "site";
    Plan plan =
        (folder.endsWith("with")
                ? Plans.demo().table(Source.of(folder.resolve("overrides.yaml")))
                : Plans.demo())
            .provider(provider(folder));
    String inputs =
        resources
            .get(name)
            .get("properties")
            .toString()
            .replaceAll(
                "\\{\"fn::secret\":(.*?)}",
                "{\"4dabf18193072939515e22adb298388d\":\"1b47061264138c4ac30d75fd1eb44270\",\"value\":$1}")
            .replaceAll("\"\\$\\{.*?}\"", Values.UNKNOWN.toString());

    PlanResult result =
        plan.oldState(Source.of(folder.resolve("stack.json")))
            .urn(name)
            .newInputs(Source.of("inputs", inputs))
            .run();

    PlanResult.Resource planned = Plans.only(result);
    String shown = name(folder) + "\n" + result.render(Format.TEXT);
    assertThat(planned.prediction()).as(shown).isFalse();
    assertThat(planned.steps()).as(shown).isEqualTo(steps(folder, planned.name()));
    List<String> deletedEarly = new ArrayList<>();
    Set<String> blamed = new TreeSet<>();
    for (JsonNode step : Plans.read(folder.resolve("preview-steps.json")).path("steps")) {
      boolean own = step.get("urn").asText().equals(planned.name());
      if (!own && step.get("op").asText().equals("delete-replaced")) {
        deletedEarly.add(step.get("urn").asText());
      } else if (own) {
        step.path("replaceReasons").forEach(key -> blamed.add(key.asText()));
      }
    }
    assertThat(
            planned.changes().stream()
                .filter(c -> c.kind().endsWith("-replace"))
                .map(c -> c.path().split("[.\\[]", -1)[0])
                .collect(Collectors.toSet()))
        .as(shown)
        .isEqualTo(blamed);
    assertThat(
            result.findings().stream()
                .map(f -> f.details().get("dependents"))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of()))
        .as(shown)
        .isEqualTo(deletedEarly);
    assertThat(Plans.findings(result).contains("warning create-first-same-object"))
        .as(shown)
        .isEqualTo(collides(folder));
  }

  /** A provider gets none of the caller's environment, so a script gives it the case's. */
  private Path provider(Path folder) {
    try {
      String environment = Files.readString(folder.resolve("environment")).replace('\n', ' ');
      Path script =
          Files.writeString(
              scripts.resolve("terraform-provider-demo"),
              "#!/bin/sh\nexec env "
                  + environment
                  + " '"
                  + Plans.demoBinary().toAbsolutePath()
                  + "'\n");
      assertThat(script.toFile().setExecutable(true)).isTrue();
      return script;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> steps(Path folder, String urn) {
    List<String> ops = new ArrayList<>();
    for (JsonNode step : Plans.read(folder.resolve("preview-steps.json")).path("steps")) {
      if (step.get("urn").asText().equals(urn)) {
        ops.add(step.get("op").asText());
      }
    }
    return ops.isEmpty() ? List.of("same") : ops;
  }

  private static JsonNode program(Path folder) {
    try {
      Object program = new Yaml().load(Files.readString(folder.resolve("Pulumi.yaml")));
      return Plans.JSON.valueToTree(program);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
