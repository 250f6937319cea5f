package dev.overbridge.table;

import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the row of a type whose schema is not at hand, from the inputs that it is seen to have. */
final class SchemalessRow {
  private SchemalessRow() {}

  /** A directive is kept only if all of its paths are among the inputs. */
  static Row of(List<WrittenRow> rows, String token, Set<String> inputs) {
    List<Directive> exact = new ArrayList<>();
    List<Directive> globbed = new ArrayList<>();
    for (WrittenRow row : rows) {
      ResourceName name = new ResourceName(row.name());
      if (name.names(token)) {
        (name.isGlob() ? globbed : exact).addAll(row.directives());
      }
    }
    Row own = new Row(exact);
    globbed.removeIf(
        directive ->
            own.refuses(directive.key()) || exact.stream().anyMatch(directive::competesWith));
    exact.addAll(globbed);

    List<Directive> holding = new ArrayList<>();
    for (Directive directive : exact) {
      // With no schema to say where a secret lies, all of its property is one, be it an output.
      List<PropertyPath> paths =
          directive.key() == RowKey.SECRET
              ? List.of(PropertyPath.of(BridgeNaming.camelCase(directive.path().topLevel())))
              : among(inputs, directive.paths());
      if (paths != null) {
        holding.add(directive.at(paths));
      }
    }
    return new Row(holding);
  }

  /** Returns whether a directive cannot hold in full for a provider that never gives a schema. */
  static boolean needsSchema(Directive directive) {
    return switch (directive.key()) {
      case DEFAULT, STATE_DEFAULT, IGNORE_DRIFT -> true;
      case SECRET -> false;
      default -> !directive.paths().stream().allMatch(PropertyPath::isTopLevel);
    };
  }

  private static @Nullable List<PropertyPath> among(Set<String> inputs, List<PropertyPath> paths) {
    List<PropertyPath> found = new ArrayList<>();
    for (PropertyPath path : paths) {
      String name = path.topLevel();
      name = inputs.contains(name) ? name : BridgeNaming.camelCase(name);
      if (!path.isTopLevel() || !inputs.contains(name)) {
        return null;
      }
      found.add(PropertyPath.of(name));
    }
    return found;
  }
}
