package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.Paths;
import dev.overbridge.plan.value.Values;
import dev.overbridge.plan.wrapper.Found;
import dev.overbridge.property.PropertyPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Tells the program's changes from the provider's. Each array is searched once for each path. */
public final class Causes {
  private final JsonNode olds;
  private final JsonNode news;
  private final Layout root;
  private final Function<PropertyPath, Found> inOlds;
  private final Function<PropertyPath, Found> inNews;
  private final Map<List<PropertyPath>, Boolean> withinArrays = new HashMap<>();

  public Causes(JsonNode oldInputs, JsonNode newInputs, Layout root) {
    this.olds = oldInputs;
    this.news = newInputs;
    this.root = root;
    this.inOlds = Found.in(oldInputs);
    this.inNews = Found.in(newInputs);
  }

  /** Returns whether the program used to set a path, in any element of the arrays on its way. */
  public boolean wasSet(PropertyPath path) {
    return !inOlds.apply(Paths.anyIndex(path)).isEmpty();
  }

  /** Returns whether it does now. */
  public boolean isSet(PropertyPath path) {
    return !inNews.apply(Paths.anyIndex(path)).isEmpty();
  }

  /** Returns whether the program's inputs differ at a path of the state. */
  public boolean programChanged(PropertyPath path) {
    Layout layout = root;
    for (int i = 0; i < path.steps().size(); i++) {
      PropertyPath.Step step = path.steps().get(i);
      if (step.kind() == PropertyPath.Kind.INDEX && layout.kind() != Layout.Kind.LIST) {
        // The state orders a set as it likes, so the index says nothing about the inputs.
        PropertyPath array = path.prefix(i);
        PropertyPath wide = Paths.anyIndex(path);
        return withinArrays.computeIfAbsent(
            List.of(array, wide),
            key ->
                !inNews.apply(wide).matches(inOlds.apply(wide)) || (isSet(wide) && differs(array)));
      }
      layout = layout.at(step);
    }
    return differs(path);
  }

  private boolean differs(PropertyPath path) {
    return !Values.same(Values.at(news, path), Values.at(olds, path), root.at(path));
  }
}
