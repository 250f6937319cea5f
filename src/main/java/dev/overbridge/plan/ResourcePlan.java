package dev.overbridge.plan;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.stack.Urns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happens to one resource.
 *
 * @param name a URN, a Terraform address, or empty
 * @param order of the steps, if the action is a replacement
 * @param orderedBy why a replacement deletes first, where that is known
 * @param predicted whether the schema was asked in place of the provider
 */
public record ResourcePlan(
    String name,
    String token,
    Action action,
    List<Change> changes,
    Order order,
    @Nullable Reason orderedBy,
    boolean predicted,
    List<Finding> findings) {

  /** Returns a plan that only creates, deletes or keeps. */
  public static ResourcePlan of(String name, String token, Action action, List<Change> changes) {
    return new ResourcePlan(name, token, action, changes, Order.UNKNOWN, null, false, List.of());
  }

  /** Returns the engine's steps, in order. */
  public List<String> steps() {
    return action == Action.REPLACE ? order.steps() : List.of(action.label());
  }

  /** Returns a copy with more findings, which are about this resource and placed at its entry. */
  public ResourcePlan with(List<Finding> more, Location place) {
    List<Finding> all = new ArrayList<>();
    for (Finding finding : more) {
      Finding about = finding.on(token, finding.path()).at(place);
      all.add(
          name.isEmpty()
              ? about
              : about.withMessage(Urns.name(name) + ": " + about.message()).named(name));
    }
    return withOthers(all);
  }

  /** Returns a copy with more findings, which already say what they are about. */
  public ResourcePlan withOthers(List<Finding> more) {
    List<Finding> all = new ArrayList<>(findings);
    all.addAll(more);
    return new ResourcePlan(name, token, action, changes, order, orderedBy, predicted, all);
  }
}
