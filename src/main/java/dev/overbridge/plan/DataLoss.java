package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.Advice;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.table.DataRule;
import dev.overbridge.text.Words;
import java.util.List;

/** Reports the delete of an object that holds data. */
public final class DataLoss {
  private DataLoss() {}

  /**
   * Returns the finding, if there is one, on a plan that deletes its old object.
   *
   * @param olds the old object's inputs
   */
  public static List<Finding> of(ResourcePlan plan, ResourceType type, JsonNode olds) {
    ObjectFacts facts = type.facts(olds);
    return find(
        plan,
        facts,
        "add "
            + new Advice(facts).acceptance(DataRule.DESTROYS_DATA, plan.name())
            + " to a table's accept list.");
  }

  /** Returns the same for a step of a preview, where a guess fails the gate too. */
  public static List<Finding> inAPreview(ResourcePlan plan, ObjectFacts facts) {
    String wayToAllow =
        "pass --allow '"
            + plan.name().replace("'", "'\\''")
            + "', here and to overbridge run."
            + (facts.contents().basis() == Basis.INFERENCE
                ? " If its type holds none, give that a row with holdsData: false."
                : "");
    return find(plan, facts, wayToAllow).stream().map(loss -> loss.withLevel(Level.ERROR)).toList();
  }

  private static List<Finding> find(ResourcePlan plan, ObjectFacts facts, String wayToAllow) {
    Answer<Contents> contents = facts.contents();
    if (contents.value().holds() != Holds.DATA) {
      return List.of();
    }
    Grounds grounds = Grounds.of(contents.basis(), contents.value().evidence());
    String lead = grounds.isDeclared() ? "The data in it" : "Any data in it";
    Finding finding =
        DataRule.DESTROYS_DATA
            .finding(
                lead
                    + " will be destroyed, as "
                    + (plan.action() == Action.DELETE
                        ? "the object is deleted."
                        : "a replacement deletes the old object and copies nothing to the new one."))
            .withRemedy(avoid(plan) + " If the data can be lost, " + wayToAllow)
            .withLevel(grounds.isDeclared() ? Level.ERROR : Level.WARNING);
    return List.of(grounds.cite(finding));
  }

  private static String avoid(ResourcePlan plan) {
    if (plan.action() == Action.DELETE) {
      return "If it was renamed, give the new resource an alias. To keep the object, set the resource option retainOnDelete: true and deploy that first.";
    }
    List<String> causes =
        plan.changes().stream()
            .filter(change -> change.replaces() && change.byProgram() && !change.isOfEngine())
            .map(change -> change.path().topLevel())
            .distinct()
            .toList();
    return (causes.isEmpty()
            ? "Remove the cause of the replacement"
            : "Undo the change to " + Words.list(causes, "and"))
        + ", or add a second resource under another name and move the data to it.";
  }
}
