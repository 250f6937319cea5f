package dev.overbridge.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Makes a history shorter for as long as its last step still fails. */
final class Shrinker {
  interface Failure {
    boolean endsIn(History history) throws IOException;
  }

  private final Family family;
  private final Failure failure;
  private History best;

  private Shrinker(History history, Failure failure) throws IOException {
    this.family = Family.named(history.family());
    this.failure = failure;
    this.best = history;
  }

  /**
   * Shrinks a history that fails at a step. Each try is a replay, so the likeliest come first.
   *
   * @param suspects the kinds that the failure is likely to need
   */
  static History shrink(History history, int failed, Set<String> suspects, Failure failure)
      throws IOException {
    Shrinker shrinker =
        new Shrinker(
            new History(history.family(), history.steps().subList(0, failed + 1)), failure);
    shrinker.dropEarlySteps();
    shrinker.drop(resource -> !suspects.contains(resource.kind()));
    for (String kind : shrinker.distinct(Resource::kind)) {
      shrinker.drop(resource -> resource.kind().equals(kind));
    }
    shrinker.dropMiddleSteps();
    for (String name : shrinker.distinct(Resource::name)) {
      shrinker.drop(resource -> resource.name().equals(name));
    }
    shrinker.change(step -> step.withFlags(List.of()));
    // The notes of the edits name resources that are gone.
    List<Step> steps =
        shrinker.best.steps().stream().map(step -> step.withEdits(List.of())).toList();
    return new History(history.family(), steps);
  }

  private List<String> distinct(Function<Resource, String> property) {
    return best.resources().stream().map(property).distinct().toList();
  }

  private void dropEarlySteps() throws IOException {
    int size = best.steps().size();
    for (int kept = 1; kept < size - 1; kept *= 2) {
      List<Step> steps = new ArrayList<>(best.steps().subList(size - kept, size));
      steps.add(0, Step.of(best.results().get(size - kept - 1)));
      if (adopt(steps)) {
        return;
      }
    }
  }

  private void dropMiddleSteps() throws IOException {
    for (int i = best.steps().size() - 2; i > 0; i--) {
      List<Step> steps = new ArrayList<>(best.steps());
      steps.remove(i);
      adopt(steps);
    }
  }

  /** The containers of the resources that stay, stay too. */
  private void drop(Predicate<Resource> isDropped) throws IOException {
    Set<RemoteObject> containers =
        best.resources().stream()
            .filter(isDropped.negate())
            .flatMap(resource -> family.containerOf(resource).stream())
            .collect(Collectors.toSet());
    Predicate<Resource> stays =
        isDropped.negate().or(resource -> containers.contains(family.objectOf(resource)));
    change(step -> step.withProgram(step.program().stream().filter(stays).toList()));
  }

  private void change(UnaryOperator<Step> change) throws IOException {
    adopt(best.steps().stream().map(change).toList());
  }

  private boolean adopt(List<Step> steps) throws IOException {
    History shorter = new History(best.family(), steps);
    boolean isAdopted =
        !shorter.equals(best)
            && !shorter.resources().isEmpty()
            && shorter.results().stream().allMatch(family::isWellDefined)
            && failure.endsIn(shorter);
    if (isAdopted) {
      best = shorter;
    }
    return isAdopted;
  }
}
