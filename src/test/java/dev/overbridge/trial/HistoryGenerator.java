package dev.overbridge.trial;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the history of a seed, out of edits that a server accepts and that have one right result.
 */
final class HistoryGenerator {
  private static final int KINDS = 4;
  private static final int RESOURCES = 6;
  private static final int ATTEMPTS = 200;

  private final Family family;
  private final SplittableRandom random;
  private final boolean isForGoFile;
  private final List<String> kinds = new ArrayList<>();
  private final AtomicInteger names = new AtomicInteger();
  private final List<Step> steps = new ArrayList<>();
  private List<Resource> program = List.of();

  private HistoryGenerator(Family family, long seed, boolean isForGoFile) {
    this.family = family;
    this.random = new SplittableRandom(seed);
    this.isForGoFile = isForGoFile;
    // A few kinds, so that their resources meet.
    List<String> all = new ArrayList<>();
    family.kinds().forEach((name, kind) -> all.addAll(Collections.nCopies(kind.weight(), name)));
    while (kinds.size() < KINDS * family.scale()) {
      kinds.add(all.remove(random.nextInt(all.size())));
    }
  }

  /**
   * Returns a history of at least so many runs.
   *
   * @param isForGoFile leaves out what a provider does not hear of: resources that --target hides,
   *     and those of another provider instance
   */
  static History generate(String familyName, long seed, int runs, boolean isForGoFile)
      throws IOException {
    HistoryGenerator generator = new HistoryGenerator(Family.named(familyName), seed, isForGoFile);
    generator.begin();
    while (generator.steps.size() <= runs) {
      generator.extend();
    }
    return new History(familyName, List.copyOf(generator.steps));
  }

  private void begin() {
    while (program.size() < RESOURCES * family.scale()) {
      List<Resource> larger = edited(List.of(Draft.Edit.ADD)).program();
      if (family.isWellDefined(larger)) {
        program = larger;
      } else if (random.nextInt(ATTEMPTS) == 0) {
        break; // These kinds may have no more objects.
      }
    }
    steps.add(Step.of(program));
  }

  private void extend() {
    int roll = random.nextInt(100);
    if (roll < 14) {
      attempt(step -> step.aliases().isEmpty() && step.deleteFirst().isEmpty())
          .ifPresent(this::addFailure);
    } else if (roll < 26 && !isForGoFile) {
      attempt(this::canBeSplit).ifPresent(this::addSplit);
    } else {
      attempt(step -> true).ifPresent(this::add);
    }
  }

  private void add(Step step) {
    List<String> flags = new ArrayList<>(step.flags());
    // A refresh refuses a target that is not in the state yet.
    if (random.nextInt(8) == 0 && step.target().isEmpty()) {
      flags.add("--refresh");
    }
    if (random.nextInt(12) == 0 && step.fault() == null) {
      flags.add("--skip-preview=false");
    }
    steps.add(step.withFlags(flags));
    program = step.result(program);
  }

  private void addFailure(Step step) {
    List<Resource> before = program;
    Step.Fault fault = pick(Step.Fault.values());
    int size = step.program().size();
    boolean goesOn = fault == Step.Fault.REFUSED_CREATE && random.nextBoolean();
    // Mostly after the last create, which leaves the most deletes pending.
    int after = random.nextInt(3) == 0 ? random.nextInt(size + 1) : size + random.nextInt(10);
    add(
        step.withFault(fault, after)
            .withFlags(goesOn ? List.of("--continue-on-error") : List.of()));
    Step revert = Step.of(before).withEdits(List.of("revert"));
    add(
        random.nextBoolean() && isAccepted(revert)
            ? revert
            : Step.of(program).withEdits(List.of("retry")));
  }

  /** Deploys an edit in two runs, of which at least the first has --target. */
  private void addSplit(Step step) {
    List<String> changed = changedNames(step);
    List<String> first = changed.stream().filter(name -> random.nextBoolean()).toList();
    if (first.isEmpty() || !family.isWellDefined(step.withTarget(first).result(program))) {
      return;
    }
    add(step.withTarget(first));
    Step rest = Step.of(step.program()).withEdits(List.of("the rest"));
    add(random.nextInt(3) == 0 ? rest : rest.withTarget(changedNames(rest)));
  }

  /** The engine refuses a target that a resource outside the targets depends on. */
  private boolean canBeSplit(Step step) {
    return step.replace().isEmpty()
        && step.aliases().isEmpty()
        && step.deleteFirst().isEmpty()
        && providers(step.program()).equals(providers(program))
        && changed(step)
            .noneMatch(resource -> isContainer(resource) || family.kindOf(resource).refusesTwin());
  }

  private Set<List<Object>> providers(List<Resource> resources) {
    return resources.stream()
        .map(
            resource ->
                List.<Object>of(
                    ProgramFile.packageOf(family.typeOf(resource)), resource.provider()))
        .collect(Collectors.toSet());
  }

  private boolean isContainer(Resource resource) {
    return family.kinds().values().stream().anyMatch(kind -> resource.kind().equals(kind.needs()));
  }

  private Stream<Resource> changed(Step step) {
    return Sets.symmetricDifference(
        new LinkedHashSet<>(program), new LinkedHashSet<>(step.program()))
        .stream();
  }

  private List<String> changedNames(Step step) {
    return changed(step).map(Resource::name).distinct().toList();
  }

  private Optional<Step> attempt(Predicate<Step> isWanted) {
    List<Draft.Edit> edits = new ArrayList<>();
    for (int count = random.nextInt(family.scale(), 3 * family.scale() + 1); count > 0; count--) {
      edits.add(anyEdit());
    }
    for (int i = 0; i < ATTEMPTS; i++) {
      Step step = edited(edits);
      if (isAccepted(step) && isWanted.test(step)) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  private Draft.Edit anyEdit() {
    if (program.size() < RESOURCES * family.scale() && random.nextInt(3) == 0) {
      return Draft.Edit.ADD;
    }
    Draft.Edit edit = pick(Draft.Edit.values());
    // Each provider instance is one more process in every later run.
    boolean isLeftOut =
        edit == Draft.Edit.CHANGE_PROVIDER
            && (isForGoFile || random.nextInt(2 * family.scale() * family.scale()) > 0);
    return isLeftOut ? Draft.Edit.RENAME : edit;
  }

  private <T> T pick(T[] options) {
    return options[random.nextInt(options.length)];
  }

  private Step edited(List<Draft.Edit> edits) {
    Draft draft = new Draft(family, random, kinds, names, program);
    edits.forEach(draft::make);
    return draft.step();
  }

  private boolean isAccepted(Step step) {
    Set<String> present = step.program().stream().map(Resource::name).collect(Collectors.toSet());
    return family.isWellDefined(step.program())
        && (changed(step).findAny().isPresent() || !step.replace().isEmpty())
        && present.containsAll(step.replace())
        && replaced(step.program(), step).equals(replaced(program, step))
        && present.containsAll(step.aliases().keySet())
        && Collections.disjoint(step.replace(), step.deleteFirst())
        && step.program().stream().allMatch(resource -> isAccepted(resource, step));
  }

  /** Returns the URNs that --replace names, all of which must be in the state. */
  private Set<String> replaced(List<Resource> resources, Step step) {
    return resources.stream()
        .filter(resource -> step.replace().contains(resource.name()))
        .map(resource -> ProgramFile.urn(family, "", resource))
        .collect(Collectors.toSet());
  }

  private boolean isAccepted(Resource resource, Step step) {
    Kind kind = family.kindOf(resource);
    RemoteObject object = family.objectOf(resource);
    String formerName = step.aliases().getOrDefault(resource.name(), resource.name());
    Resource former =
        program.stream().filter(each -> each.name().equals(formerName)).findAny().orElse(null);
    boolean isCreated =
        former == null
            || former.inComponent() != resource.inComponent()
            || former.provider() != resource.provider()
            || step.replace().contains(resource.name());
    if (step.deleteFirst().contains(resource.name())
        && (former == null || !canDeleteFirst(former, step))) {
      return false;
    }
    if (kind.keepsIdentity() && former != null && !family.objectOf(former).equals(object)) {
      return false;
    }
    return !(kind.refusesTwin() && isCreated && family.objectsOf(program).contains(object));
  }

  /** A delete that comes first cannot know of a resource that will only later take the object. */
  private boolean canDeleteFirst(Resource former, Step step) {
    List<Resource> heirs = family.declarers(family.objectOf(former), step.program());
    return !isContainer(former)
        && (heirs.isEmpty()
            || (!isForGoFile && program.containsAll(heirs) && !heirs.contains(former)));
  }
}
