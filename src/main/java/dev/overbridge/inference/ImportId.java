package dev.overbridge.inference;

import java.util.ArrayList;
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
record ImportId(Set<InputOutline> inputs, boolean serverMade, boolean complete) {
  private static final ImportId NONE = new ImportId(Set.of(), false, false);
  private static final int PARTS_OF_A_PATH = 4;
  private static final Set<String> FILLER =
      Set.of(
          "a",
          "all",
          "an",
          "argument",
          "associated",
          "attribute",
          "both",
          "by",
          "character",
          "colon",
          "comma",
          "component",
          "field",
          "following",
          "for",
          "form",
          "format",
          "full",
          "in",
          "it",
          "itself",
          "of",
          "optional",
          "parent",
          "s",
          "separated",
          "separating",
          "slash",
          "specifying",
          "the",
          "their",
          "this",
          "unique",
          "using",
          "when");

  static ImportId of(ResourceOutline subject) {
    if (!subject.description().contains("# Import")) {
      return NONE;
    }
    ImportSection section = new ImportSection(subject.description());
    List<Term> example = section.example();
    ImportId id = read(subject, section.requiredList());
    id = id.orBetter(read(subject, section.placeholders()));
    id = id.orBetter(read(subject, section.sentence()).heldTo(example));
    id = id.orBetter(read(subject, section.quotedFormat()));
    // An example shows values, and those need not be named after their inputs. But "the id" says
    // nothing of who makes it, so an example that spells out the object's name outweighs that.
    ImportId shown = read(subject, example);
    if (!id.isKnown()
        || (id.inputs.isEmpty() && shown.hasOwnName() && !shown.serverMade && shown.complete)) {
      id =
          new ImportId(
              shown.inputs,
              shown.serverMade,
              shown.complete && example.size() <= shown.inputs.size());
    }
    if (id.serverMade && id.inputs.isEmpty() && isPathOfNames(example)) {
      List<InputOutline> names = subject.where(i -> i.role() == InputRole.OWN_NAME && i.fixed());
      List<InputOutline> parents =
          subject.where(i -> i.role() == InputRole.REFERENCE && i.required());
      if (!names.isEmpty() || (!parents.isEmpty() && !subject.getsOwnId())) {
        return new ImportId(new LinkedHashSet<>(names.isEmpty() ? parents : names), false, false);
      }
    }
    // "Its id or its name" means that the name is unique too.
    if (id.serverMade && !(section.offersChoice() && id.namesMoreThanParents())) {
      return id;
    }
    if (id.namesParentIdsAlone() && subject.getsOwnId()) {
      return new ImportId(id.inputs, true, false);
    }
    Set<InputOutline> inputs = new LinkedHashSet<>(id.inputs);
    if (!inputs.isEmpty()) {
      inputs.addAll(subject.where(i -> i.mayIdentify() && i.fixed() && section.mentions(i.term())));
    }
    return new ImportId(inputs, false, id.complete);
  }

  /** Returns whether the id is made of inputs alone. */
  boolean isNatural() {
    return !serverMade && !inputs.isEmpty();
  }

  boolean hasOwnName() {
    return inputs.stream().anyMatch(input -> input.role() == InputRole.OWN_NAME);
  }

  private boolean isKnown() {
    return serverMade || !inputs.isEmpty();
  }

  private boolean namesMoreThanParents() {
    return inputs.stream()
        .anyMatch(i -> i.role() != InputRole.REFERENCE && i.role() != InputRole.SCOPE);
  }

  private boolean namesParentIdsAlone() {
    return !inputs.isEmpty()
        && !namesMoreThanParents()
        && inputs.stream().allMatch(i -> i.term().isId());
  }

  private ImportId orBetter(ImportId other) {
    return !isKnown() || other.inputs.size() > inputs.size() ? other : this;
  }

  /** Prose is loose, so its account must tally with the example. */
  private ImportId heldTo(List<Term> example) {
    long ids = example.stream().filter(Term::isId).count();
    boolean tallies = complete && example.size() <= inputs.size();
    long references = inputs.stream().filter(i -> i.role() != InputRole.OWN_NAME).count();
    return new ImportId(inputs, serverMade || (!tallies && ids > references), tallies);
  }

  /** Some clouds' ids are paths that end in the object's name, or its parent's if it has none. */
  private static boolean isPathOfNames(List<Term> example) {
    return example.size() >= PARTS_OF_A_PATH && !example.get(example.size() - 1).isId();
  }

  private static ImportId read(ResourceOutline subject, List<Term> parts) {
    Set<InputOutline> inputs = new LinkedHashSet<>();
    boolean serverMade = false;
    boolean complete = true;
    for (Term written : parts) {
      List<String> words = new ArrayList<>(written.words());
      words.removeAll(FILLER);
      Term part = new Term(words);
      InputOutline input = new IdPart(subject, part).input(inputs);
      if (input != null) {
        inputs.add(input);
      } else if (part.joined().equals("name")) {
        // It may be the server's name for the object, or its parent's.
        return NONE;
      } else if (part.isId()
          || words.contains("id")
          || part.last().endsWith("id")
          || subject.hasOutput(part)) {
        serverMade = true;
      } else if (!part.isEmpty()) {
        complete = false;
      }
    }
    return new ImportId(inputs, serverMade, complete);
  }
}
