package dev.overbridge.identity;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the documentation says that a resource's id is made of.
 *
 * @param inputs the inputs that it names
 * @param serverMade whether it has a part that the server makes up
 * @param complete whether every part is accounted for
 */
record ImportId(Set<Input> inputs, boolean serverMade, boolean complete) {
  private static final ImportId NONE = new ImportId(Set.of(), false, false);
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
          "thi",
          "unique",
          "using",
          "when");

  static ImportId of(Subject subject) {
    if (!subject.description().contains("# Import")) {
      return NONE;
    }
    ImportSection section = new ImportSection(subject.description());
    ImportId best = NONE;
    for (List<Term> parts : section.readings()) {
      ImportId read = read(subject, parts);
      if (read.inputs.size() > best.inputs.size() || !best.isKnown()) {
        best = read;
      }
    }
    if (!best.isKnown()) {
      best = read(subject, section.example().stream().map(ImportId::exampleAsTerm).toList());
    }
    Set<Input> inputs = new LinkedHashSet<>(best.inputs);
    if (best.isNatural()) {
      inputs.addAll(
          subject.where(
              i -> i.mayIdentify() && i.fixed() && !i.required() && section.mentions(i.term())));
    }
    // "Its id or its name" means that the name is unique too.
    boolean hasOtherKey =
        section.offersChoice()
            && best.inputs.stream()
                .anyMatch(i -> i.role() == Role.OWN_NAME || i.role() == Role.OTHER);
    return new ImportId(
        inputs,
        best.serverMade && !hasOtherKey,
        best.complete && section.example().size() <= best.inputs.size());
  }

  /** Returns whether the id is made of inputs alone. */
  boolean isNatural() {
    return !serverMade && !inputs.isEmpty();
  }

  /** A part with many digits stands for an id. */
  private static Term exampleAsTerm(String part) {
    return Term.of(part.chars().filter(Character::isDigit).count() > 3 ? "id" : part);
  }

  private boolean isKnown() {
    return serverMade || !inputs.isEmpty();
  }

  private static ImportId read(Subject subject, List<Term> parts) {
    Set<Input> inputs = new LinkedHashSet<>();
    boolean serverMade = false;
    boolean complete = true;
    for (Term written : parts) {
      List<String> words = new ArrayList<>(written.words());
      words.removeAll(FILLER);
      Term part = new Term(words);
      Input input = bestMatch(subject, part, inputs);
      if (input != null) {
        inputs.add(input);
      } else if (part.isId() || words.contains("id") || part.last().endsWith("id")) {
        serverMade = true;
      } else if (!part.isEmpty()) {
        complete = false;
      }
    }
    return new ImportId(inputs, serverMade, complete);
  }

  private static @Nullable Input bestMatch(Subject subject, Term part, Set<Input> taken) {
    Input best = null;
    int bestScore = 0;
    for (Input input : subject.inputs()) {
      int fit = part.isEmpty() || input.form() != Input.Form.SCALAR ? 0 : fit(subject, part, input);
      int score =
          fit == 0 ? 0 : 4 * fit + (taken.contains(input) ? 0 : 2) + (input.fixed() ? 1 : 0);
      if (score > bestScore) {
        best = input;
        bestScore = score;
      }
    }
    return best;
  }

  /** Returns how well a part of the id fits an input, from 0, not at all, to 5. */
  private static int fit(Subject subject, Term part, Input input) {
    Term name = input.term();
    Term stem = part.stem();
    if (part.joined().equals(name.joined())) {
      return 5;
    }
    boolean aboutItself =
        stem.isEmpty() || subject.noun().endsWith(stem) || stem.endsWith(subject.noun());
    if (part.isId() && aboutItself) {
      return input.role() == Role.OWN_ID && !stem.isEmpty() ? 3 : 0;
    }
    if (!name.stem().isEmpty() && part.endsWith(name)) {
      return 4;
    }
    if (part.isName() && aboutItself && input.role() == Role.OWN_NAME) {
      return 3;
    }
    if (input.role() == Role.CONTENT || stem.isEmpty() || name.stem().isEmpty()) {
      return 0;
    }
    if (part.isId() && input.role() == Role.OWN_NAME) {
      return 0;
    }
    if (stem.endsWith(name.stem()) || name.stem().endsWith(stem)) {
      return 2;
    }
    return input.fixed() && stem.abbreviates(name.stem()) ? 1 : 0;
  }
}
