package dev.overbridge.diff;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes one finding of the changes in one member that have one cause: a block and what is inside
 * it, or one field at many paths. It runs last, because rows, stacks and waivers are matched to
 * each path separately.
 */
final class SharedCauses {
  /** Changes that upstream makes to a block and all its fields at once, unlike a rename. */
  private static final Set<DiffRule> OF_WHOLE_BLOCKS =
      EnumSet.of(
          DiffRule.INPUT_NOW_REPLACES,
          DiffRule.INPUT_NO_LONGER_REPLACES,
          DiffRule.REPLACE_UNKNOWN,
          DiffRule.SECRET_LOST,
          DiffRule.COMPUTED_LOST,
          DiffRule.OUTPUT_NOW_OPTIONAL,
          DiffRule.NEWLY_DEPRECATED);

  private SharedCauses() {}

  /** Returns one change for each cause, worst first. The shallowest stands for the others. */
  static List<SchemaChange> of(List<SchemaChange> changes, SchemaChanges all) {
    List<SchemaChange> nearestFirst = new ArrayList<>(changes);
    nearestFirst.sort(
        Comparator.comparingInt(SharedCauses::depth).thenComparing(Comparator.naturalOrder()));
    List<SchemaChange> causes = new ArrayList<>();
    Map<List<Object>, SchemaChange> byField = new HashMap<>();
    Map<List<Object>, SchemaChange> byBlock = new HashMap<>();
    for (SchemaChange change : nearestFirst) {
      PropertyPath path = change.path;
      if (path == null) {
        causes.add(change);
        continue;
      }
      boolean ofBlocks = OF_WHOLE_BLOCKS.contains(change.rule());
      SchemaChange cause =
          ofBlocks && !path.isTopLevel() ? byBlock.get(blockKey(change, holder(path))) : null;
      if (cause != null) {
        cause.coversField(change);
      } else {
        cause = path.isTopLevel() ? null : byField.putIfAbsent(fieldKey(change, path), change);
        if (cause != null) {
          cause.recursAs(change, all.hasUnlistedPaths(change.member));
        } else {
          cause = change;
          causes.add(change);
        }
      }
      if (ofBlocks) {
        byBlock.put(blockKey(change, path), cause);
      }
    }
    Collections.sort(causes);
    return causes;
  }

  private static int depth(SchemaChange change) {
    return change.path == null ? 0 : change.path.steps().size();
  }

  private static PropertyPath holder(PropertyPath path) {
    return path.prefix(path.steps().size() - 1).withoutTrailingWildcards();
  }

  private static List<Object> blockKey(SchemaChange change, PropertyPath path) {
    return List.of(change.verdict(), path);
  }

  /** tfgen copies a shared block for each path, so a field is known by name and description. */
  private static List<Object> fieldKey(SchemaChange change, PropertyPath path) {
    String name = path.steps().get(path.steps().size() - 1).key();
    return List.of(change.verdict(), change.roles, name, change.description);
  }
}
