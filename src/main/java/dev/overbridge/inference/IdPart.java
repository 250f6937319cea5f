package dev.overbridge.inference;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One part of an import id, as documentation words it: "repo", "the team's ID", "key prefix". */
record IdPart(ResourceOutline subject, Term words) {
  /** How well the words fit an input, worst first. */
  private enum Fit {
    NONE,
    LOOSE,
    SAME_OBJECT,
    OWN_NAME_OR_ID,
    QUALIFIED,
    EXACT
  }

  /** Returns the input that fits best, or null. Of equals it prefers one that is not taken. */
  @Nullable InputOutline input(Set<InputOutline> taken) {
    InputOutline best = null;
    int bestScore = 0;
    for (InputOutline input : subject.inputs()) {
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

  private Fit fit(InputOutline input) {
    // An id that a program may leave out is the server's, as a rule.
    if (words.isEmpty() || (input.role() == InputRole.OWN_ID && !input.required())) {
      return Fit.NONE;
    }
    Term name = input.term();
    if (words.joined().equals(name.joined())) {
      return Fit.EXACT;
    }
    Term stem = words.stem();
    if (input.form() != InputOutline.Form.SCALAR
        || stem.words().contains("id")
        || (words.isId() && name.isName() && subject.noun().words().contains(stem.last()))) {
      return Fit.NONE;
    }
    boolean aboutItself =
        stem.isEmpty() || subject.noun().endsWith(stem) || stem.endsWith(subject.noun());
    if (words.isId() && aboutItself) {
      return input.role() == InputRole.OWN_ID && !stem.isEmpty() ? Fit.OWN_NAME_OR_ID : Fit.NONE;
    }
    if (words.endsWith(name) && !input.name().equals("name")) {
      return Fit.QUALIFIED;
    }
    if (words.isName() && aboutItself && input.role() == InputRole.OWN_NAME) {
      return Fit.OWN_NAME_OR_ID;
    }
    if (words.joined().equals("name") && name.last().equals("name") && input.fixed()) {
      return Fit.LOOSE;
    }
    if (words.isName()
        && input.name().equals("name")
        && subject.noun().words().contains(stem.last())) {
      return Fit.LOOSE;
    }
    if (input.role() == InputRole.CONTENT
        || (input.role() == InputRole.OWN_NAME && words.isId())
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
