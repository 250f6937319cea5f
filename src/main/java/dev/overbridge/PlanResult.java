package dev.overbridge;

import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.report.Report;
import java.util.ArrayList;
import java.util.List;

/** What {@link Plan} expects to happen. It holds no secret. */
public final class PlanResult extends Result {
  /**
   * What happens to one resource.
   *
   * @param token its type, or its Terraform name if no schema has it
   * @param name its URN or Terraform address, or empty
   * @param action "same", "create", "update", "replace" or "delete"
   * @param steps the engine's operations on it, in order
   * @param prediction whether the schema was asked in place of the provider
   */
  public record Resource(
      String token,
      String name,
      String action,
      List<String> steps,
      List<Change> changes,
      boolean prediction) {}

  /**
   * One change to a resource.
   *
   * @param path in Pulumi's spelling
   * @param kind {@code add}, {@code delete} or {@code update}, and then {@code -replace} if it
   *     replaces
   * @param cause {@code program} or {@code provider}, and then for a replacement the rule, in words
   */
  public record Change(String path, String kind, String cause) {}

  private final List<ResourcePlan> plans;

  PlanResult(Report report, List<ResourcePlan> plans) {
    super(report);
    this.plans = plans;
  }

  /** Returns the one resource, those of a Terraform plan, or those that a preview changes. */
  public List<Resource> resources() {
    List<Resource> resources = new ArrayList<>();
    for (ResourcePlan plan : plans) {
      List<Change> changes =
          plan.changes().stream()
              .map(c -> new Change(c.path().toString(), c.kind(), c.cause()))
              .toList();
      resources.add(
          new Resource(
              plan.token(),
              plan.name(),
              plan.action().label(),
              plan.steps(),
              changes,
              plan.predicted()));
    }
    return List.copyOf(resources);
  }
}
