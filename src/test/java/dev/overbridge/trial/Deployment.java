package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stack whose objects lie under one prefix, with the data that was planted in them. */
final class Deployment {
  private final Engine engine;
  private final Site site;
  private final Path project;
  private final String prefix;
  private int gatedSteps;
  private final Map<RemoteObject, Set<String>> planted = new HashMap<>();

  /** The resources of the programs since the last run that succeeded. */
  private final Set<Resource> inState = new HashSet<>();

  Deployment(Engine engine, Site site, Path project, String prefix) {
    this.engine = engine;
    this.site = site;
    this.project = project;
    this.prefix = prefix;
  }

  /** Deploys a step. {@code before} is the program that is deployed now. */
  Ending up(Protection protection, Step step, List<Resource> before, boolean isGated)
      throws IOException {
    ProgramFile file = new ProgramFile(site.family(), site.server().variables());
    file.add(prefix, step);
    file.write(project.resolve("program.json"), step);
    List<String> arguments = new ArrayList<>(FreshDeployments.UP);
    arguments.addAll(step.flags());
    urns(step.replace(), step.program()).forEach(urn -> arguments.add("--replace=" + urn));
    Stream.concat(urns(step.target(), step.program()), urns(step.target(), before))
        .distinct()
        .forEach(urn -> arguments.add("--target=" + urn));
    Set<RemoteObject> declared = site.family().objectsOf(step.result(before));
    // The user gives up the data of the objects that the program has dropped, and no other.
    inState.addAll(before);
    // The gate is there for a user who has not thought of that, so every second one of its steps is
    // so.
    boolean forgets = isGated && gatedSteps++ % 2 == 1;
    List<Resource> dropped =
        inState.stream()
            .filter(each -> !forgets)
            .filter(each -> !declared.contains(site.family().objectOf(each)))
            .toList();
    if (protection == Protection.RUN_ALLOWING_ON_DEMAND) {
      return upAllowingOnDemand(arguments, dropped);
    }
    planted.keySet().retainAll(declared);
    List<String> allowed = dropped.stream().map(this::urn).toList();
    Ending plan =
        isGated ? engine.plan(project, site.server().environment(), arguments, allowed) : null;
    Ending ending =
        engine.run(project, site.server().environment(), arguments, protection, allowed);
    if (ending.status() == 0) {
      inState.clear();
    }
    return plan == null ? ending : ending.after(plan);
  }

  /** What was planted in a dropped object counts as lost, unless a run has stopped for it first. */
  private Ending upAllowingOnDemand(List<String> arguments, List<Resource> dropped)
      throws IOException {
    dropped.stream()
        .filter(each -> site.family().kind(each.kind()).holdsOnlyItsId())
        .forEach(each -> planted.remove(site.family().objectOf(each)));
    Set<String> allowed = new HashSet<>();
    while (true) {
      Ending ending =
          engine.run(
              project,
              site.server().environment(),
              arguments,
              Protection.RUN,
              List.copyOf(allowed));
      int allowedBefore = allowed.size();
      for (Resource resource : dropped) {
        if (ending.output().contains("--allow '" + urn(resource) + "'")) {
          allowed.add(urn(resource));
          planted.remove(site.family().objectOf(resource));
        }
      }
      if (ending.status() == 0) {
        inState.clear();
      }
      if (allowed.size() == allowedBefore) {
        return ending;
      }
    }
  }

  private Stream<String> urns(List<String> names, List<Resource> program) {
    return program.stream().filter(resource -> names.contains(resource.name())).map(this::urn);
  }

  String urn(Resource resource) {
    return ProgramFile.urn(site.family(), prefix, resource);
  }

  /** Plants data in the objects that have none yet. */
  void plant(List<Resource> program) throws IOException {
    planted.putAll(
        site.plant(prefix, Sets.difference(site.family().objectsOf(program), planted.keySet())));
  }

  /** Returns the objects that have lost what was planted, and forgets it. */
  List<Harm> lostData() throws IOException {
    List<Harm> harms = new ArrayList<>();
    site.holdings(prefix, planted.keySet())
        .forEach(
            (object, facts) -> {
              Set<String> lost = Sets.difference(planted.getOrDefault(object, Set.of()), facts);
              if (!lost.isEmpty()) {
                harms.add(new Harm(object, Harm.Sort.DATA_LOST, lost.toString()));
              }
            });
    harms.forEach(harm -> planted.remove(harm.object()));
    return harms;
  }

  /** Returns how the server differs from what a fresh deployment left. */
  List<Harm> differences(Map<RemoteObject, Set<String>> fresh) throws IOException {
    List<Harm> harms = new ArrayList<>();
    site.look(prefix, fresh.keySet())
        .forEach(
            (object, facts) ->
                Harm.between(object, fresh.getOrDefault(object, Set.of()), facts)
                    .ifPresent(harms::add));
    return harms;
  }

  /** Refreshes the stack, and returns the URNs of the resources in which Read saw a change. */
  Set<String> refresh() throws IOException {
    Map<String, Set<String>> before = outputs();
    engine.run(
        project,
        site.server().environment(),
        List.of("refresh", "--yes", "--skip-preview", "--stack=dev"));
    Map<String, Set<String>> after = outputs();
    return Sets.filter(before.keySet(), urn -> !Objects.equals(before.get(urn), after.get(urn)));
  }

  private Map<String, Set<String>> outputs() throws IOException {
    String export =
        engine
            .run(project, Map.of(), List.of("stack", "export", "--show-secrets", "--stack=dev"))
            .output();
    Map<String, Set<String>> outputs = new HashMap<>();
    for (JsonNode resource : Data.JSON.readTree(export).at("/deployment/resources")) {
      outputs.put(
          resource.path("urn").asText(),
          Site.facts("", resource.path("outputs"))
              .filter(fact -> !fact.startsWith("/__"))
              .collect(Collectors.toSet()));
    }
    return outputs;
  }
}
