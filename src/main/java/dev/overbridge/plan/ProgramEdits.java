package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.HashMap;
import java.util.Map;

/** Says where the program's inputs changed, to tell its edits from the provider's own changes. */
public final class ProgramEdits {
  private final JsonNode olds;
  private final JsonNode news;
  private final Layout root;
  private final PathSearch inOlds;
  private final PathSearch inNews;
  private final Map<PropertyPath, Boolean> arrays = new HashMap<>();

  public ProgramEdits(JsonNode oldInputs, JsonNode newInputs, Layout root) {
    this.olds = oldInputs;
    this.news = newInputs;
    this.root = root;
    this.inOlds = new PathSearch(oldInputs);
    this.inNews = new PathSearch(newInputs);
  }

  /** Returns whether the program used to set a path, in any element of the arrays on its way. */
  public boolean wasSet(PropertyPath path) {
    return inOlds.has(path);
  }

  /** Returns whether it does now. */
  public boolean isSet(PropertyPath path) {
    return inNews.has(path);
  }

  /** Returns whether the program's inputs differ at a path of the state. */
  public boolean programChanged(PropertyPath path) {
    Layout layout = root;
    for (int i = 0; i < path.steps().size(); i++) {
      PropertyPath.Step step = path.steps().get(i);
      if (step.kind() == PropertyPath.Kind.INDEX && layout.kind() != Layout.Kind.LIST) {
        // The state orders a set as it likes, so the index says nothing about the inputs.
        return isSet(path) ? arrays.computeIfAbsent(path.prefix(i), this::differs) : wasSet(path);
      }
      layout = layout.at(step);
    }
    return differs(path);
  }

  private boolean differs(PropertyPath path) {
    return !Values.same(Values.at(news, path), Values.at(olds, path), root.at(path));
  }
}
