package dev.overbridge.relay;

import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.finding.Finding;
import dev.overbridge.stack.Urns;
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
  private static final String COST =
      DeleteFirst.COST + ", so if it holds data, avoid the replacement instead.";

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
    return RunRules.ERASED
        .finding(message)
        .on(Urns.type(object.urn()), null)
        .named(object.urn())
        .withRemedy(prevention(culprits.get(0), inputs) + " " + recovery())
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

  private String prevention(Deletion culprit, Map<String, String> inputs) {
    String type = Urns.type(object.urn());
    if (culprit.urn().equals(object.urn())) {
      return "To prevent it, add the row \""
          + type
          + "\": {deleteBeforeReplace: true} to the table, and do not set that option to false in the program. "
          + COST;
    }
    List<String> shared = new ArrayList<>(inputs.keySet());
    shared.removeIf(name -> !String.valueOf(inputs.get(name)).equals(culprit.inputs().get(name)));
    String alias = "give a renamed resource the option aliases";
    // Skipping the delete of an object that only overlaps would leave the rest of it behind.
    if (!lost.isEmpty() || shared.isEmpty()) {
      return "To prevent it, "
          + alias
          + " and add the row \""
          + type
          + "\": {deleteBeforeReplace: true}, or remove the old resource in an up of its own first. "
          + COST;
    }
    return "To prevent it, add the row \""
        + type
        + "\": {identity: ["
        + String.join(", ", shared)
        + "]} to the table, keeping just the inputs that name the remote object, or "
        + alias
        + ". An identity that lacks an input, even one that is unset here, leaves objects behind.";
  }

  private String recovery() {
    return "To get it back, run pulumi refresh --target '"
        + object.urn().replace("'", "'\\''")
        + "' and then up, both under overbridge run. That restores what the program says, and no data that the object held.";
  }
}
