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
 */
record PreviewStep(
    Action action,
    JsonValue json,
    @Nullable StackResource before,
    @Nullable StackResource after,
    Order order) {
  /** Returns the new state, or for a delete the old one. */
  StackResource latest() {
    return Objects.requireNonNull(after != null ? after : before);
  }

  StackResource old() {
    return Objects.requireNonNull(before);
  }

  /** Returns whether a remote object stands behind it, as none does behind a component. */
  boolean isRemote() {
    StackResource resource = latest();
    // The engine always says which it is. Where a preview does not, the gate must not pass unseen.
    boolean custom = resource.isCustom() || !resource.json().get("custom").isPresent();
    return custom && !resource.isExternal() && !resource.type().startsWith("pulumi:");
  }

  List<String> replaceReasons() {
    return json.get("replaceReasons").strings();
  }

  List<String> diffReasons() {
    return json.get("diffReasons").strings();
  }

  /** A provider that is merely upgraded differs too, but then some input is the reason. */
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
