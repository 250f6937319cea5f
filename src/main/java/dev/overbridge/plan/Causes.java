package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Paths;
import dev.overbridge.plan.value.Values;
import dev.overbridge.plan.wrapper.Found;
import dev.overbridge.schema.PropertyPath;

/** Tells the program's changes from the provider's. */
public final class Causes {
  private Causes() {}

  /** Returns whether the program's inputs differ at a path of the state. */
  public static boolean programChanged(
      JsonNode olds, JsonNode news, PropertyPath path, Layout root) {
    Layout layout = root;
    for (int i = 0; i < path.steps().size(); i++) {
      PropertyPath.Step step = path.steps().get(i);
      if (step.kind() == PropertyPath.Kind.INDEX && layout.kind() != Layout.Kind.LIST) {
        // The state orders a set as it likes, so the index says nothing about the inputs.
        PropertyPath anyElement = Paths.anyIndex(path);
        PropertyPath array = Paths.anyIndex(path.prefix(i));
        Found now = Found.at(news, anyElement);
        return !now.matches(Found.at(olds, anyElement))
            || (!now.isEmpty() && differ(olds, news, path.prefix(i), array, layout));
      }
      layout = layout.at(step);
    }
    return !Values.same(Values.at(news, path), Values.at(olds, path), layout);
  }

  private static boolean differ(
      JsonNode olds, JsonNode news, PropertyPath path, PropertyPath wide, Layout layout) {
    return !Found.at(news, wide).matches(Found.at(olds, wide))
        || !Values.same(Values.at(news, path), Values.at(olds, path), layout);
  }
}
