package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import java.util.function.Function;

/**
 * Decides whether the value at a row's path really changes. The provider's answer is not enough: it
 * may name only {@code rules} where the row is about {@code rules[*].port}, or report a value that
 * nobody changed. Mirrors change.go.
 */
final class PathChanges {
  private final DiffRequest request;
  private final DiffAnswer answer;
  private final DetailedDiff detail;
  private final FollowUps followUps;
  private final IgnorePatterns ignores;
  private final boolean checked;

  PathChanges(
      DiffRequest request,
      DiffAnswer answer,
      DetailedDiff detail,
      boolean checked,
      FollowUps followUps) {
    this.checked = checked;
    this.request = request;
    this.answer = answer;
    this.detail = detail;
    this.followUps = followUps;
    this.ignores = IgnorePatterns.of(followUps.asked().ignoreChanges());
  }

  /** Returns whether a directive's path changes in a way that meets its {@code when}. */
  boolean changed(Directive directive) {
    PropertyPath path = directive.path();
    return (directive.condition() == Condition.ALWAYS
            || (reported(path) && addsOrRemoves(path, directive.condition())))
        && changed(path);
  }

  /** Returns whether the program adds a value at a path, or removes one. An edit is both. */
  private boolean addsOrRemoves(PropertyPath path, Condition when) {
    PathValues.Search search = searchFor(path);
    boolean endsInMembers = path.steps().get(path.steps().size() - 1).isWildcard();
    Function<JsonNode, PathValues> members =
        values -> endsInMembers ? search.find(values, path) : search.find(values, path).flattened();
    PathValues olds = members.apply(request.oldInputs());
    PathValues news = members.apply(request.newInputs());
    PathValues state = members.apply(request.state());
    return news.onlyLosesFieldsOf(olds)
        || (when == Condition.REMOVED
            ? !olds.isAmong(news, state)
            : !news.isAmong(olds, state) && !news.isIncludedIn(state));
  }

  /** Returns whether a path from the provider's diff is a row's path, or lies inside it. */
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
      return !onlyLooksUnknown(path);
    }
    boolean edited = !news.matches(olds);
    boolean missingFromState = !news.isIncludedIn(state);
    if ((!edited && !missingFromState) || news.matches(state)) {
      return false;
    }

    // An edit is certainly a change if the state lacks the new value, or an element went. Anything
    // else may be none: a value that is now left to the server or to a default, or a set in another
    // order.
    String input = path.topLevel();
    boolean unset = Values.isNull(request.newInputs().path(input));
    boolean certain = edited && (missingFromState || (!unset && news.members() < olds.members()));
    boolean whole = path.isTopLevel() || unset;
    if (fromSdkV2()) {
      if (news.setsNothing() && onlyAdds(path)) {
        // The program sets nothing here. The server filled the block in, and a newer provider
        // merely adds a default to it.
        return false;
      }
      boolean named = detail.has(entry -> liesIn(entry.path(), path));
      return certain || whole || named || followUps.confirms(path, edited, certain);
    }
    boolean alone = whole && answer.changed().size() == 1;
    return (alone || followUps.confirms(path, edited, certain))
        && !(unset && followUps.isComputed(input));
  }

  /**
   * Returns whether a nested path only looks unknown. Before the engine deletes a resource first,
   * it asks whether each dependent would be replaced. For that it skips Check, and makes all of
   * {@code rules} unknown even if only {@code rules[0].target} depends on the resource. Answering
   * yes for {@code rules[*].port} would delete the dependent at once. No is safe: if the port does
   * change, the dependent is replaced later.
   */
  private boolean onlyLooksUnknown(PropertyPath path) {
    boolean partial = !path.withoutTrailingWildcards().isTopLevel();
    return partial && !checked && Values.isUnknown(request.newInputs().path(path.topLevel()));
  }

  /** Returns whether the resource is on SDKv2, whose Check alone adds {@code __defaults}. */
  private boolean fromSdkV2() {
    return request.newInputs().has(Values.DEFAULTS)
        && !Values.isDefaulted(request.newInputs(), Values.LISTED_BY_ROW);
  }

  /**
   * Leaves out the defaults that the bridge filled in, where only they differ: a newer provider
   * added one, or it went with an element in which the program set nothing at the path.
   */
  private PathValues.Search searchFor(PropertyPath path) {
    PathValues.Search all = new PathValues.Search(ignores, false, fromSdkV2());
    // Empty strings count here, as a program may set "" to override a default.
    PathValues.Search own = new PathValues.Search(ignores, true, false);
    boolean fewer =
        all.find(request.newInputs(), path).size() < all.find(request.oldInputs(), path).size();
    boolean skipDefaults = isUnedited(own, path.prefix(1)) || (fewer && isUnedited(own, path));
    return new PathValues.Search(ignores, skipDefaults, fromSdkV2());
  }

  private boolean isUnedited(PathValues.Search search, PropertyPath path) {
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

  /**
   * Returns whether a path changes when lists are compared by index, as the provider and the engine
   * do. To them {@code [a, b]} to {@code [b, a]} is a change, and may replace.
   */
  boolean editedByPosition(PropertyPath path) {
    return reported(path)
        && DetailedDiff.edits(request, path.topLevel()).keySet().stream()
            .anyMatch(at -> liesIn(at, path) && !ignores.cover(at.steps()));
  }
}
