package dev.overbridge.plan.wrapper;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a resource's rows add to the provider's answer. */
public final class Enforcement {
  /** The key that the bridge blames for a replacement whose cause it does not know. */
  public static final String NO_CAUSE = "__meta";

  private final DiffRequest request;
  private final DiffAnswer answer;
  private final Ignores ignores;
  private final List<Directive> replacing = new ArrayList<>();
  private final List<Directive> deletingFirst = new ArrayList<>();

  /** Decides on the engine's own request, of which {@link KeptUnset} may have amended a copy. */
  public Enforcement(Row row, Layout layout, DiffRequest request, DiffAnswer answer) {
    this.request = request;
    this.answer = answer;
    this.ignores = Ignores.of(KeptUnset.amend(row, layout, request).ignoreChanges());

    row.replacing().stream().filter(directive -> changed(directive.path())).forEach(replacing::add);
    for (Directive directive : row.of(RowKey.DELETE_BEFORE_REPLACE)) {
      PropertyPath path = directive.path();
      if (row.deletesFirst() || ((changed(path) || changedByPosition(path)) && mayBeCause(path))) {
        deletingFirst.add(directive);
      }
    }
  }

  /** Returns the paths of {@code forceNew} and {@code replaceOnChanges} that replace. */
  public List<Directive> replacing() {
    return replacing;
  }

  /** Returns the paths of a {@code deleteBeforeReplace} list that apply. */
  public List<Directive> deletingFirst() {
    return deletingFirst;
  }

  /** Returns whether a replacement deletes first, even one that the engine decides on later. */
  public boolean deletesFirst() {
    return !deletingFirst.isEmpty();
  }

  private boolean changed(PropertyPath path) {
    String input = path.topLevel();
    Set<PropertyPath> detail = answer.detail().keySet();
    boolean detailed = detail.stream().anyMatch(entry -> entry.topLevel().equals(input));
    if ((detailed && detail.stream().noneMatch(entry -> entry.overlaps(path)))
        || ignores.cover(path.steps())) {
      return false;
    }
    boolean certain = detailed || answer.replaces().contains(input);
    if (!certain && !answer.changed().contains(input)) {
      return false;
    }
    if (path.isTopLevel()) {
      return certain || !onlyRecomputed(input);
    }
    // Inputs are compared with inputs, because the state also holds what the server filled in.
    Found news = Found.at(request.newInputs(), path, ignores);
    if (news.hasUnknown()) {
      return true;
    }
    // A program that spells out what the object has already, as after an import, changes nothing.
    return !news.matches(Found.at(request.oldInputs(), path, ignores))
        && (news.isEmpty() || !news.matches(Found.at(request.state(), path, ignores)));
  }

  /** To the provider and the engine, reordered elements change a path, and either may replace. */
  private boolean changedByPosition(PropertyPath path) {
    List<PropertyPath> places = new ArrayList<>(answer.detail().keySet());
    String input = path.topLevel();
    if (places.isEmpty() && answer.changed().contains(input)) {
      byPosition(
          PropertyPath.of(input),
          request.oldInputs().path(input),
          request.newInputs().path(input),
          places);
    }
    return places.stream()
        .anyMatch(
            at ->
                at.steps().size() >= path.steps().size()
                    && at.overlaps(path)
                    && !ignores.cover(at.steps()));
  }

  private static void byPosition(
      PropertyPath path, JsonNode before, JsonNode after, List<PropertyPath> places) {
    if (before.isArray() && after.isArray()) {
      for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
        byPosition(path.index(i), before.path(i), after.path(i), places);
      }
    } else if (before.isObject() && after.isObject()) {
      for (String key : Values.keys(before, after)) {
        byPosition(path.key(key), before.path(key), after.path(key), places);
      }
    } else if (!Values.alike(before, after)) {
      places.add(path);
    }
  }

  /** The Plugin Framework reports every unset computed input whenever anything else changes. */
  private boolean onlyRecomputed(String input) {
    JsonNode news = request.newInputs();
    return Values.isNull(request.oldInputs().path(input))
        && Values.isNull(news.path(input))
        && answer.changed().stream()
            .anyMatch(
                other ->
                    !other.equals(input)
                        && !Values.alike(request.state().path(other), news.path(other)));
  }

  /** With no cause known, the engine has yet to apply the program's {@code replaceOnChanges}. */
  private boolean mayBeCause(PropertyPath path) {
    List<PropertyPath> causes = new ArrayList<>(Directive.paths(replacing));
    Set<String> undetailed = new HashSet<>(answer.replaces());
    answer
        .detail()
        .forEach(
            (entry, replaces) -> {
              if (replaces) {
                causes.add(entry);
                undetailed.remove(entry.topLevel());
              }
            });
    undetailed.forEach(input -> causes.add(PropertyPath.of(input)));
    return causes.isEmpty()
        || causes.stream()
            .anyMatch(cause -> cause.overlaps(path) || cause.topLevel().equals(NO_CAUSE));
  }
}
