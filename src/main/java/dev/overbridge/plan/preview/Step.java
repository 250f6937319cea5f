package dev.overbridge.plan.preview;

import dev.overbridge.io.JsonValue;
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
record Step(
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
    return resource.isCustom() && !resource.isExternal() && !resource.type().startsWith("pulumi:");
  }

  List<String> replaceReasons() {
    return json.get("replaceReasons").strings();
  }

  List<String> diffReasons() {
    return json.get("diffReasons").strings();
  }

  boolean switchesProvider() {
    return action == Action.REPLACE
        && replaceReasons().contains("provider")
        && !old().provider().equals(latest().provider());
  }
}
