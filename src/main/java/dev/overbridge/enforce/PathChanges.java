package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import java.util.function.Function;

/** Tells a change at a path from the provider's noise: change.go. */
final class PathChanges {
  private final DiffRequest request;
  private final DiffAnswer answer;
  private final Detail detail;
  private final Inquiry inquiry;
  private final Ignores ignores;
  private final boolean checked;

  PathChanges(
      DiffRequest request, DiffAnswer answer, Detail detail, boolean checked, Inquiry inquiry) {
    this.checked = checked;
    this.request = request;
    this.answer = answer;
    this.detail = detail;
    this.inquiry = inquiry;
    this.ignores = Ignores.of(inquiry.asked().ignoreChanges());
  }

  /** Returns whether there is a change at a directive's path, of the kind that it asks for. */
  boolean changed(Directive directive) {
    PropertyPath path = directive.path();
    return (directive.condition() == Condition.ALWAYS
            || (reported(path) && moves(path, directive.condition())))
        && changed(path);
  }

  /** Returns whether the program adds a value at a path, or removes one. An edit is both. */
  private boolean moves(PropertyPath path, Condition when) {
    PathValues.Search search = searchFor(path);
    boolean endsInMembers = path.steps().get(path.steps().size() - 1).isWildcard();
    Function<JsonNode, PathValues> members =
        values -> endsInMembers ? search.find(values, path) : search.find(values, path).opened();
    PathValues olds = members.apply(request.oldInputs());
    PathValues news = members.apply(request.newInputs());
    PathValues state = members.apply(request.state());
    return news.onlyLosesFieldsOf(olds)
        || (when == Condition.REMOVED
            ? !olds.isAmong(news, state)
            : !news.isAmong(olds, state) && !news.isHeldBy(state));
  }

  /** Returns whether a place that a diff names is a path, or lies inside it. */
  boolean liesIn(PropertyPath at, PropertyPath path) {
    return at.isWithin(path) && request.meets(at, path);
  }

  /**
   * Returns whether the program's value at a path changes, or the state has drifted from a value
   * that the program sets there. The provider must agree, but its word alone is not enough: at any
   * update the Plugin Framework reports every computed attribute that the program leaves unset.
   */
  boolean changed(PropertyPath path) {
    if (!reported(path)) {
      return false;
    }
    PathValues.Search search = searchFor(path);
    PathValues olds = search.find(request.oldInputs(), path);
    PathValues news = search.find(request.newInputs(), path);
    PathValues state = search.find(request.state(), path);
    if (news.hasUnknown()) {
      return !hiddenByEngine(path);
    }
    boolean edited = !news.matches(olds);
    boolean lacking = !news.isHeldBy(state);
    if ((!edited && !lacking) || news.matches(state)) {
      return false;
    }

    // What is not evident may be no change: a value left to the server or its default, or a set in
    // another order.
    String input = path.topLevel();
    boolean unset = Values.isNull(request.newInputs().path(input));
    boolean evident = edited && (lacking || (!unset && news.members() < olds.members()));
    boolean whole = path.isTopLevel() || unset;
    if (fromSdkV2()) {
      if (news.setsNothing() && onlyAdds(path)) {
        return false; // A computed block stays, and an upgrade gives it a default.
      }
      boolean named = detail.has(entry -> liesIn(entry.path(), path));
      return evident || whole || named || inquiry.confirms(path, edited, evident);
    }
    boolean alone = whole && answer.changed().size() == 1;
    return (alone || inquiry.confirms(path, edited, evident))
        && !(unset && inquiry.isComputed(input));
  }

  /**
   * Returns whether a path is unknown only because the engine asks about a dependent, before it
   * deletes first. For that it makes a whole input unknown, whichever part depends, and calls no
   * Check. A yes would delete the dependent at once; after a no, it is still replaced later if the
   * path does change.
   */
  private boolean hiddenByEngine(PropertyPath path) {
    boolean partial = !path.withoutTrailingWildcards().isTopLevel();
    return partial && !checked && Values.isUnknown(request.newInputs().path(path.topLevel()));
  }

  /** Tells the bridges apart by a key that only SDKv2's Check adds. */
  private boolean fromSdkV2() {
    return request.newInputs().has(Values.DEFAULTS);
  }

  /** The bridge's defaults are no change when an upgrade brings them, or their element goes. */
  private PathValues.Search searchFor(PropertyPath path) {
    PathValues.Search all = new PathValues.Search(ignores, false, fromSdkV2());
    PathValues.Search own =
        new PathValues.Search(ignores, true, false); // "" may displace a default.
    boolean fewer =
        all.find(request.newInputs(), path).size() < all.find(request.oldInputs(), path).size();
    boolean skipDefaults = keeps(own, path.prefix(1)) || (fewer && keeps(own, path));
    return new PathValues.Search(ignores, skipDefaults, fromSdkV2());
  }

  private boolean keeps(PathValues.Search search, PropertyPath path) {
    return search.find(request.oldInputs(), path).matches(search.find(request.newInputs(), path));
  }

  /** Returns whether the provider's answer has a change that may lie at a path. */
  private boolean reported(PropertyPath path) {
    String input = path.topLevel();
    if (ignores.cover(path.steps())) {
      return false;
    }
    return detail.has(entry -> request.meets(entry.path(), path))
        || (!detail.has(entry -> entry.path().topLevel().equals(input))
            && (answer.changed().contains(input) || answer.replaces().contains(input)));
  }

  /** Returns whether the provider's detailed diff has nothing but additions at a path. */
  private boolean onlyAdds(PropertyPath path) {
    return !detail.entries().isEmpty()
        && !detail.has(
            entry ->
                request.meets(entry.path(), path)
                    && entry.diff().operation() != PropertyDiff.Operation.ADD);
  }

  /** To the provider and the engine, reordered elements change a path, and either may replace. */
  boolean editedByPosition(PropertyPath path) {
    return reported(path)
        && Detail.edits(request, path.topLevel()).keySet().stream()
            .anyMatch(at -> liesIn(at, path) && !ignores.cover(at.steps()));
  }
}
