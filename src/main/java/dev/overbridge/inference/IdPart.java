package dev.overbridge.inference;

import dev.overbridge.inference.Input.Form;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One part of an import id, as documentation words it: "repo", "the team's ID", "key prefix". */
record IdPart(ResourceOutline resource, Term words) {
  /** How well the words fit an input, worst first. */
  private enum Fit {
    NONE,
    LOOSE,
    SAME_OBJECT,
    OWN_NAME_OR_ID,
    QUALIFIED,
    EXACT
  }

  /** Returns the input that fits best, or null. Ties go to one not yet taken, then a fixed one. */
  @Nullable Input input(Set<Input> taken) {
    Input best = null;
    int bestScore = 0;
    for (Input input : resource.inputs()) {
      Fit fit = fit(input);
      int score = 4 * fit.compareTo(Fit.NONE) + (taken.contains(input) ? 0 : 2);
      score += input.fixed() ? 1 : 0;
      if (fit != Fit.NONE && score > bestScore) {
        best = input;
        bestScore = score;
      }
    }
    return best;
  }

  private Fit fit(Input input) {
    // An id that a program may leave out is mostly one that the server makes up.
    if (input.role == InputRole.OWN_ID && !input.required()) {
      return Fit.NONE;
    }
    Term name = input.term;
    if (words.joined().equals(name.joined())) {
      return Fit.EXACT;
    }
    Term stem = words.stem();
    if (input.form != Form.SCALAR
        || stem.has("id")
        || (words.isId() && name.isName() && resource.noun.has(stem.last()))) {
      return Fit.NONE;
    }
    boolean aboutItself =
        stem.isEmpty() || resource.noun.endsWith(stem) || stem.endsWith(resource.noun);
    if (words.isId() && aboutItself) {
      return input.role == InputRole.OWN_ID && !stem.isEmpty() ? Fit.OWN_NAME_OR_ID : Fit.NONE;
    }
    if (words.endsWith(name) && !input.name.equals("name")) {
      return Fit.QUALIFIED;
    }
    if (words.isName() && aboutItself && input.role == InputRole.OWN_NAME) {
      return Fit.OWN_NAME_OR_ID;
    }
    if (words.is("name") && name.endsIn("name") && input.fixed()) {
      return Fit.LOOSE;
    }
    if (words.isName() && input.name.equals("name") && resource.noun.has(stem.last())) {
      return Fit.LOOSE;
    }
    if (input.role == InputRole.CONTENT
        || (input.role == InputRole.OWN_NAME && words.isId())
        || !input.fixed()
        || stem.isEmpty()
        || name.stem().isEmpty()) {
      return Fit.NONE;
    }
    if (stem.endsWith(name.stem()) || name.stem().endsWith(stem)) {
      return Fit.SAME_OBJECT;
    }
    return stem.abbreviates(name.stem()) ? Fit.LOOSE : Fit.NONE;
  }
}
