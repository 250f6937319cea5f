package dev.overbridge.relay;

import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Fix;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.behaviour.SampledType;
import dev.overbridge.finding.Finding;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Harm that deletes did to a new object, and how to say so. It names no value and no id, as either
 * may be secret.
 *
 * @param suspects the deletes of its type since it was created
 * @param lost the inputs that it no longer holds; empty if it is gone
 */
record Erasure(NewObject object, List<Deletion> suspects, List<String> lost) {
  private static final int MOST_NAMED = 3;

  Finding finding() {
    Map<String, String> inputs = Deletion.texts(object.inputs());
    List<Deletion> culprits = likeliest(inputs);
    List<String> names = new ArrayList<>();
    for (Deletion culprit : culprits.subList(0, Math.min(MOST_NAMED, culprits.size()))) {
      names.add(
          culprit.urn().equals(object.urn()) ? "the old object that it replaces" : culprit.urn());
    }
    if (culprits.size() > MOST_NAMED) {
      names.add(Words.count(culprits.size() - MOST_NAMED, "other"));
    }
    String message =
        "The new object of "
            + object.urn()
            + (lost.isEmpty() ? " was erased" : " was changed")
            + " by the delete of "
            + Words.list(names, "or")
            + (suspects.size() > culprits.size()
                ? " (the closest match among " + suspects.size() + " deletes of its type)."
                : ".")
            + (lost.isEmpty()
                ? " The stack's state says that it exists."
                : " It no longer has the " + Words.list(lost, "and") + " that it was given.");
    return prevention(culprits.get(0))
        .after(recovery())
        .on(RunRules.ERASED.finding(message))
        .on(Urns.type(object.urn()), null)
        .named(object.urn())
        .withDetail("deletes", culprits.stream().map(Deletion::urn).toList())
        .withDetail("lost", lost);
  }

  /** What a delete shares with the object counts for more the fewer others share it too. */
  private List<Deletion> likeliest(Map<String, String> inputs) {
    double[] scores = new double[suspects.size()];
    // Less than an input, as a shifted list gives one name to two objects.
    score(scores, 0.5, suspect -> suspect.urn().equals(object.urn()));
    score(scores, 1, suspect -> suspect.id().equals(object.id()));
    inputs.forEach(
        (name, text) -> score(scores, 1, suspect -> text.equals(suspect.inputs().get(name))));
    List<Deletion> best = new ArrayList<>();
    double highest = 0;
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] > highest) {
        best.clear();
        highest = scores[i];
      }
      if (scores[i] == highest) {
        best.add(suspects.get(i));
      }
    }
    return best;
  }

  private void score(double[] scores, double weight, Predicate<Deletion> shares) {
    long sharers = suspects.stream().filter(shares).count();
    for (int i = 0; i < scores.length; i++) {
      scores[i] += shares.test(suspects.get(i)) ? weight / sharers : 0;
    }
  }

  private Fix prevention(Deletion culprit) {
    ObjectFacts type = new SampledType(Urns.type(object.urn()), Row.NONE, List.of(object.inputs()));
    Conflict conflict = Conflict.ofOneObject(lost.isEmpty() ? object.id() : "", object.inputs());
    return new Advice(type)
        .forSkipping(conflict)
        .after(
            culprit.urn().equals(object.urn())
                ? ""
                : "If it was renamed, give it the resource option aliases.");
  }

  private String recovery() {
    return "To get it back, run pulumi refresh --target '"
        + object.urn().replace("'", "'\\''")
        + "' and then up, both under overbridge run. That restores what the program says, and no data that the object held.";
  }
}
