package dev.overbridge.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Plays a history under one protection, and asks the server after each run. */
final class Player {
  private final Family family;
  private final History history;
  private final List<List<Resource>> programs;
  private final FreshDeployments fresh;
  private final Protection protection;

  // The steps of the runs since the server was last known to be right.
  private final Set<String> deleted = new HashSet<>();
  private final Set<String> updated = new HashSet<>();
  private int lastRight;
  private boolean isGated;
  private @Nullable Deployment deployment;

  Player(Family family, History history, FreshDeployments fresh, Protection protection) {
    this.family = family;
    this.history = history;
    this.programs = history.results();
    this.fresh = fresh;
    this.protection = protection;
  }

  /** Has {@code overbridge plan} come before each step that is not made to fail. */
  Player withGate() {
    isGated = true;
    return this;
  }

  /** Returns the outcome of each step but the first. */
  List<Outcome> play() throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 1; i < programs.size(); i++) {
      // After a loss the history goes on in a fresh stack, so that the loss counts once.
      if (deployment == null) {
        deployment = fresh.take(lastRight);
      }
      outcomes.add(play(deployment, i));
    }
    return outcomes;
  }

  private Outcome play(Deployment stack, int index) throws IOException {
    Step step = history.steps().get(index);
    Ending ending =
        stack.up(protection, step, programs.get(index - 1), isGated && step.fault() == null);
    deleted.addAll(ending.deleted());
    updated.addAll(ending.updated());
    List<Harm> harms = stack.lostData();
    boolean isCutShort = step.fault() != null && ending.status() != 0;
    if (isCutShort && harms.isEmpty() && !ending.hasGuardError()) {
      // Nothing is promised yet. The retry or the revert is judged.
      return new Outcome(step, ending, List.of(), List.of(), Set.of(), null);
    }
    if (!isCutShort) {
      harms.addAll(stack.differences(fresh.facts(index)));
    }
    List<Harm> withoutDelete =
        harms.stream().filter(harm -> hasNoDelete(stack, harm, index)).toList();
    harms.removeAll(withoutDelete);
    boolean isSilent = protection != Protection.PLAIN && ending.status() == 0 && !harms.isEmpty();
    Set<String> blindTypes = isSilent ? blindTypes(stack, harms, programs.get(index)) : Set.of();
    Boolean wayBack = ending.hasGuardError() ? goesBack(stack, index) : null;
    Outcome outcome = new Outcome(step, ending, harms, withoutDelete, blindTypes, wayBack);
    lastRight = index;
    deleted.clear();
    updated.clear();
    if (outcome.isRight() || Boolean.TRUE.equals(wayBack)) {
      stack.plant(programs.get(index));
    } else {
      deployment = null;
    }
    return outcome;
  }

  /**
   * Returns whether nothing was deleted at all, or a resource was updated in place from this object
   * to another, which takes the object from those that still declare it.
   */
  private boolean hasNoDelete(Deployment stack, Harm harm, int index) {
    List<Resource> earlier =
        programs.subList(lastRight, index).stream().flatMap(List::stream).toList();
    List<Resource> declarers = family.declarers(harm.object(), programs.get(index));
    return deleted.isEmpty()
        || family.declarers(harm.object(), earlier).stream()
            .filter(
                resource ->
                    declarers.stream().noneMatch(each -> each.name().equals(resource.name())))
            .map(stack::urn)
            .anyMatch(urn -> updated.contains(urn) && !deleted.contains(urn));
  }

  /** Lost data, and an object that no resource declares, are never put down to a blind Read. */
  private Set<String> blindTypes(Deployment stack, List<Harm> harms, List<Resource> program)
      throws IOException {
    Set<String> seen = stack.refresh();
    Set<String> types = new TreeSet<>();
    for (Harm harm : harms) {
      List<Resource> declarers = family.declarers(harm.object(), program);
      if (harm.sort() == Harm.Sort.DATA_LOST
          || declarers.isEmpty()
          || declarers.stream().map(stack::urn).anyMatch(seen::contains)) {
        return Set.of();
      }
      declarers.forEach(
          resource -> types.add(family.typeOf(resource) + " (" + resource.kind() + ")"));
    }
    return types;
  }

  private boolean goesBack(Deployment stack, int index) throws IOException {
    List<Resource> program = programs.get(index);
    return stack.up(protection, Step.of(program, "--refresh"), program, false).status() == 0
        && stack.differences(fresh.facts(index)).isEmpty();
  }
}
