package dev.overbridge.enforce;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Turns an answer into a replacement where a row's path changes, and has it delete first where
 * {@code deleteBeforeReplace} lists the cause. Mirrors replace.go.
 */
final class Replacements {
  /** The bridge blames this key for a replacement whose cause it does not know. */
  private static final String NO_CAUSE = "__meta";

  private final DiffRequest request;
  private final DiffAnswer answer;
  private final DetailedDiff detail;
  private final PathChanges changes;

  Replacements(DiffRequest request, DiffAnswer answer, boolean checked, FollowUps followUps) {
    this.request = request;
    this.answer = answer;
    this.detail = DetailedDiff.of(answer.detail());
    this.changes = new PathChanges(request, answer, detail, checked, followUps);
  }

  Enforcement enforce(Row row) {
    List<Directive> replacing = row.replacing().stream().filter(changes::changed).toList();
    Set<PropertyPath> causes = Directive.paths(replacing);
    List<Directive> deletingFirst = new ArrayList<>();
    for (Directive directive : row.of(RowKey.DELETE_BEFORE_REPLACE, Condition.ALWAYS)) {
      PropertyPath path = directive.path();
      if (!row.deletesFirst()
          && mayBeCause(path, causes)
          && (providerReplacesFor(path)
              || changes.editedByPosition(path)
              || changes.changed(path))) {
        deletingFirst.add(directive);
      }
    }
    DiffAnswer amended = causes.isEmpty() ? answer : replace(causes);
    return new Enforcement(
        deletingFirst.isEmpty() ? amended : amended.deletingFirst(), replacing, deletingFirst);
  }

  /** Returns whether the provider itself replaces for a path, whatever the program did there. */
  private boolean providerReplacesFor(PropertyPath path) {
    return (path.isTopLevel() && answer.replaces().contains(path.topLevel()))
        || detail.has(entry -> entry.diff().replaces() && changes.liesIn(entry.path(), path));
  }

  /**
   * Returns whether a changed path may be what causes the replacement. If no cause is known, any
   * path may: the provider names none, or the engine has yet to apply the option {@code
   * replaceOnChanges}.
   */
  private boolean mayBeCause(PropertyPath path, Set<PropertyPath> tableCauses) {
    List<PropertyPath> causes = new ArrayList<>(tableCauses);
    Set<String> undetailed = new HashSet<>(answer.replaces());
    for (DetailedDiff.Entry entry : detail.entries()) {
      if (entry.diff().replaces()) {
        causes.add(entry.path());
        undetailed.remove(entry.path().topLevel());
      }
    }
    undetailed.forEach(input -> causes.add(PropertyPath.of(input)));
    return causes.isEmpty()
        || causes.stream()
            .anyMatch(cause -> request.meets(cause, path) || cause.topLevel().equals(NO_CAUSE));
  }

  /** Returns the answer as a replacement that names its causes. */
  private DiffAnswer replace(Set<PropertyPath> causes) {
    boolean nested = !causes.stream().allMatch(PropertyPath::isTopLevel);
    DetailedDiff shown =
        nested && answer.detail().isEmpty()
            ? DetailedDiff.ofInputs(request, answer, causes)
            : detail;
    Map<String, PropertyDiff> amended = new TreeMap<>(answer.detail());
    for (DetailedDiff.Entry entry : shown.entries()) {
      boolean isCause = causes.stream().anyMatch(cause -> request.meets(entry.path(), cause));
      amended.put(entry.key(), isCause ? entry.diff().replacing() : entry.diff());
    }
    Set<String> replaces = new TreeSet<>(answer.replaces());
    causes.forEach(cause -> replaces.add(cause.topLevel()));
    return new DiffAnswer(
        true,
        answer.changed(),
        List.copyOf(replaces),
        answer.stables().stream().filter(input -> !replaces.contains(input)).toList(),
        amended,
        answer.deleteBeforeReplace());
  }
}
