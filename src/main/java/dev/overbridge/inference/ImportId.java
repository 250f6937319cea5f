package dev.overbridge.inference;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the documentation says that a resource's id is made of.
 *
 * @param inputs the inputs that it names
 * @param serverMade whether it has a part that the server makes up
 * @param complete whether every part is accounted for
 */
record ImportId(Set<Input> inputs, boolean serverMade, boolean complete) {
  private static final ImportId NONE = new ImportId(Set.of(), false, false);
  private static final int PARTS_OF_A_PATH = 4;

  static ImportId of(ResourceOutline resource) {
    ImportSection section = resource.importSection();
    if (section.isAbsent()) {
      return NONE;
    }
    List<Term> example = section.example();
    ImportId id =
        read(resource, section.requiredList())
            .orBetter(read(resource, section.placeholders()))
            .orBetter(read(resource, section.sentence()).checkedAgainst(example))
            .orBetter(read(resource, section.quotedFormat()));
    // The example comes last, as it shows values, which need not be named after their inputs.
    if (!id.isKnown()) {
      ImportId shown = read(resource, example);
      id =
          new ImportId(
              shown.inputs,
              shown.serverMade,
              shown.complete && example.size() <= shown.inputs.size());
    }
    if (id.serverMade && id.inputs.isEmpty() && isPathOfNames(example)) {
      List<Input> names = resource.where(i -> i.role == InputRole.OWN_NAME && i.fixed());
      List<Input> parents = resource.where(Input::isRequiredReference);
      if (!names.isEmpty() || (!parents.isEmpty() && !getsOwnId(resource))) {
        return new ImportId(new LinkedHashSet<>(names.isEmpty() ? parents : names), false, false);
      }
    }
    // "Its id or its name" means that the name is unique too.
    if (id.serverMade && !(section.offersChoice() && id.namesMoreThanParents())) {
      return id;
    }
    if (id.namesParentIdsAlone() && getsOwnId(resource)) {
      return new ImportId(id.inputs, true, false);
    }
    Set<Input> inputs = new LinkedHashSet<>(id.inputs);
    if (!inputs.isEmpty()) {
      inputs.addAll(
          resource.where(
              i ->
                  !inputs.contains(i) && i.mayIdentify() && i.fixed() && section.mentions(i.term)));
    }
    return new ImportId(inputs, false, id.complete);
  }

  boolean isMadeOfInputs() {
    return !serverMade && !inputs.isEmpty();
  }

  boolean hasOwnName() {
    return inputs.stream().anyMatch(input -> input.role == InputRole.OWN_NAME);
  }

  private boolean isKnown() {
    return serverMade || !inputs.isEmpty();
  }

  private boolean namesMoreThanParents() {
    return inputs.stream()
        .anyMatch(i -> i.role != InputRole.REFERENCE && i.role != InputRole.SCOPE);
  }

  private boolean namesParentIdsAlone() {
    return !inputs.isEmpty()
        && !namesMoreThanParents()
        && inputs.stream().allMatch(i -> i.term.isId());
  }

  private ImportId orBetter(ImportId other) {
    return !isKnown() || other.inputs.size() > inputs.size() ? other : this;
  }

  /** A sentence may leave out a part of the id, which then shows as an extra one in the example. */
  private ImportId checkedAgainst(List<Term> example) {
    int idsUnaccountedFor = 0;
    for (Term part : example) {
      idsUnaccountedFor += part.isId() ? 1 : 0;
    }
    for (Input input : inputs) {
      idsUnaccountedFor -= input.role == InputRole.OWN_NAME ? 0 : 1;
    }
    boolean agrees = complete && example.size() <= inputs.size();
    return new ImportId(inputs, serverMade || (!agrees && idsUnaccountedFor > 0), agrees);
  }

  /** Some clouds' ids are paths that end in the object's name, or its parent's if it has none. */
  private static boolean isPathOfNames(List<Term> example) {
    return example.size() >= PARTS_OF_A_PATH && !example.get(example.size() - 1).isId();
  }

  /** Returns whether the server gives the object an id of its own kind, such as a rule's ruleId. */
  private static boolean getsOwnId(ResourceOutline resource) {
    return resource.has(i -> i.role == InputRole.OWN_ID && i.filledIn() && !i.term.stem().isEmpty())
        || resource.outputs().stream()
            .anyMatch(o -> o.endsIn("id") && resource.noun.endsWith(o.stem()));
  }

  private static ImportId read(ResourceOutline resource, List<Term> parts) {
    Set<Input> inputs = new LinkedHashSet<>();
    boolean serverMade = false;
    boolean complete = true;
    for (Term written : parts) {
      Term part = written.without(Words.IMPORT_FILLER);
      if (part.isEmpty()) {
        continue;
      }
      Input input = new IdPart(resource, part).input(inputs);
      if (input != null) {
        inputs.add(input);
      } else if (part.is("name")) {
        // It may be the server's name for the object, or its parent's.
        return NONE;
      } else if (part.isId()
          || part.has("id")
          || part.last().endsWith("id")
          || resource.outputs().stream().anyMatch(part::hasSameWords)) {
        serverMade = true;
      } else {
        complete = false;
      }
    }
    return new ImportId(inputs, serverMade, complete);
  }
}
