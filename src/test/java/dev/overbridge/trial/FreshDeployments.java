package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Every program of a history, deployed from nothing by plain Pulumi. To save time they are one
 * stack, in which each has a prefix. They show what the right result of each step is.
 */
final class FreshDeployments {
  static final List<String> UP =
      List.of("up", "--yes", "--skip-preview", "--stack=dev", "--event-log=events");
  private static final String STATE = ".pulumi/stacks/trial/dev.json";

  private final Engine engine;
  private final Site site;
  private final List<List<Resource>> programs;
  private final Path project;
  private final List<String> prefixes = new ArrayList<>();
  private final List<Map<RemoteObject, Set<String>>> facts = new ArrayList<>();
  private final Set<Integer> taken = new HashSet<>();

  FreshDeployments(Engine engine, Site site, History history) throws IOException {
    this.engine = engine;
    this.site = site;
    programs = history.results();
    project = engine.newProject();
    ProgramFile file = new ProgramFile(site.family(), site.server().variables());
    for (List<Resource> program : programs) {
      String prefix = site.newPrefix();
      prefixes.add(prefix);
      file.add(prefix, Step.of(program));
    }
    deploy(project, file);
    // Each object that the history ever declares is looked at, to find those that are left over.
    Set<RemoteObject> objects = site.family().objectsOf(history.resources());
    for (int i = 0; i < programs.size(); i++) {
      Set<RemoteObject> declared = site.family().objectsOf(programs.get(i));
      Map<RemoteObject, Set<String>> seen = site.look(prefixes.get(i), objects);
      seen.forEach(
          (object, said) ->
              assertThat(!said.isEmpty())
                  .as("the judge sees %s if and only if it is declared: %s", object, said)
                  .isEqualTo(declared.contains(object)));
      facts.add(seen);
    }
  }

  /** Two creates of one object at once can clash in the server, so this tries again. */
  private void deploy(Path folder, ProgramFile file) throws IOException {
    file.write(folder.resolve("program.json"), Step.of(List.of()));
    List<String> arguments = new ArrayList<>(UP);
    Ending first = engine.run(folder, site.server().environment(), arguments);
    if (first.status() != 0) {
      arguments.add("--parallel=1");
      Ending second = engine.run(folder, site.server().environment(), arguments);
      assertThat(second.status())
          .as("a fresh deployment: %s%s", first.diagnostics(), second.diagnostics())
          .isZero();
    }
  }

  /** Returns what the server should say after a step. */
  Map<RemoteObject, Set<String>> facts(int step) {
    return facts.get(step);
  }

  /** Returns a stack of its own in which a step's program has just been deployed, with data. */
  Deployment take(int step) throws IOException {
    Path folder = engine.newProject();
    String prefix;
    if (taken.add(step)) {
      prefix = prefixes.get(step);
      copyState(prefix, folder);
    } else {
      prefix = site.newPrefix();
      ProgramFile file = new ProgramFile(site.family(), site.server().variables());
      file.add(prefix, Step.of(programs.get(step)));
      deploy(folder, file);
    }
    Deployment deployment = new Deployment(engine, site, folder, prefix);
    deployment.plant(programs.get(step));
    return deployment;
  }

  /** Keeps one prefix's resources, and the providers that they use. */
  private void copyState(String prefix, Path folder) throws IOException {
    JsonNode state = Data.JSON.readTree(project.resolve(STATE).toFile());
    ArrayNode resources = state.withArray("/checkpoint/latest/resources");
    Set<String> kept = new HashSet<>();
    for (JsonNode resource : resources) {
      if (resource.path("urn").asText().contains("::" + prefix)) {
        kept.add(reference(resource));
        kept.add(resource.path("provider").asText());
      }
    }
    for (int i = resources.size() - 1; i >= 0; i--) {
      if (resources.get(i).path("custom").asBoolean()
          && !kept.contains(reference(resources.get(i)))) {
        resources.remove(i);
      }
    }
    Data.JSON.writeValue(folder.resolve(STATE).toFile(), state);
  }

  private static String reference(JsonNode resource) {
    return resource.path("urn").asText() + "::" + resource.path("id").asText();
  }
}
