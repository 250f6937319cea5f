package dev.overbridge.plan.preview;

import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Order;
import dev.overbridge.stack.StackResource;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step that creates, updates, replaces or deletes.
 *
 * @param order of a replacement's steps, as far as the preview shows it
 * @param gone whether a refresh found the object gone, so that a delete only says so
 */
record PreviewStep(
    Action action,
    JsonValue json,
    @Nullable StackResource before,
    @Nullable StackResource after,
    Order order,
    boolean gone) {
  /** Returns the new state, or for a delete the old one. */
  StackResource latest() {
    return Objects.requireNonNull(after != null ? after : before);
  }

  StackResource old() {
    return Objects.requireNonNull(before);
  }

  /** Returns whether a remote object stands behind a resource, as none does behind a component. */
  static boolean hasObject(StackResource resource) {
    // The engine always writes "custom". If it is missing, assume an object, so that the step is
    // checked.
    boolean custom = resource.isCustom() || !resource.json().get("custom").isPresent();
    return custom && !resource.type().startsWith("pulumi:");
  }

  /** Returns whether the resource manages a remote object. */
  boolean isRemote() {
    return hasObject(latest()) && !latest().isExternal();
  }

  /** Returns whether the engine comes to delete an object that the stack manages. */
  boolean deletesObject() {
    return (action == Action.DELETE || action == Action.REPLACE)
        && !gone
        && hasObject(old())
        && !old().isExternal();
  }

  /** Returns whether it deletes an old copy that an earlier run left behind. */
  boolean isPending() {
    return action == Action.DELETE && old().awaitsDeletion();
  }

  /** Returns whether it is a replacement that imports its new object. */
  boolean importsAnother() {
    String id = latest().json().get("importID").stringOr("");
    return action == Action.REPLACE
        && !id.isEmpty()
        && (old().isExternal() || !id.equals(old().json().get("importID").stringOr(old().id())));
  }

  /** Returns the resource as the step leaves it, or null for a delete. */
  @Nullable Holder holder() {
    return switch (action) {
      case CREATE -> Holder.of(Holder.How.CREATES, latest());
      case REPLACE ->
          Holder.of(
              latest().isExternal()
                  ? Holder.How.READS
                  : importsAnother() ? Holder.How.IMPORTS : Holder.How.REPLACES,
              latest());
      case UPDATE, SAME -> Holder.kept(old(), latest());
      case DELETE -> null;
    };
  }

  List<String> replaceReasons() {
    return json.get("replaceReasons").strings();
  }

  List<String> diffReasons() {
    return json.get("diffReasons").strings();
  }

  /**
   * Returns whether it is replaced for moving to another provider. An upgrade changes the
   * provider's reference too, but then the step names an input as its reason.
   */
  boolean switchesProvider() {
    if (action != Action.REPLACE) {
      return false;
    }
    return replaceReasons().isEmpty()
        ? !old().providerUrn().equals(latest().providerUrn())
            && order != Order.DELETE_FIRST
            && json.get("detailedDiff").entries().isEmpty()
        : replaceReasons().contains("provider") && !old().provider().equals(latest().provider());
  }
}
