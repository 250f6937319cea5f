package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Glob;
import dev.overbridge.io.Words;
import dev.overbridge.schema.OverrideKey;
import dev.overbridge.schema.PathException;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.TerraformNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up the rows that match each resource. */
final class TableResolver {
  private final TerraformNames names;
  private final ResourceMatcher matcher;
  private final List<Finding> faults;
  private final List<Finding> warnings = new ArrayList<>();
  private final Map<String, List<Origin>> origins = new TreeMap<>();
  private final Map<String, Location> exemptions = new HashMap<>();

  TableResolver(TerraformNames names, List<Finding> faults) {
    this.names = names;
    this.matcher = new ResourceMatcher(names);
    this.faults = faults;
  }

  ResolvedTable resolve(List<Row> rows) {
    for (Row row : rows) {
      Row.Switch deleteFirst = row.deleteFirst();
      if (deleteFirst != null && !deleteFirst.on()) {
        for (String token : matcher.match(row.name())) {
          exemptions.put(token, deleteFirst.location());
        }
      }
    }
    for (Row row : rows) {
      resolve(row);
    }
    return new ResolvedTable(origins, exemptions.keySet(), warnings);
  }

  private void resolve(Row row) {
    Set<String> tokens = matcher.match(row.name());
    if (tokens.isEmpty()) {
      faults.add(
          TableRules.UNKNOWN_RESOURCE.finding(matcher.explainMiss(row.name())).at(row.location()));
      return;
    }
    Row.Switch deleteFirst = row.deleteFirst();
    if (deleteFirst != null && deleteFirst.on()) {
      for (String token : tokens) {
        add(token, row, OverrideKey.DELETE_BEFORE_REPLACE, null, deleteFirst.location());
      }
    }
    for (Row.Path path : row.paths()) {
      resolve(row, path, tokens);
    }
  }

  /**
   * A glob's path applies to the resources that have it, and at least one must. An exact row's must
   * fit its own resource, which comes before the legacy copies.
   */
  private void resolve(Row row, Row.Path path, Set<String> tokens) {
    Map<String, String> misses = new HashMap<>();
    for (String token : tokens) {
      try {
        for (PropertyPath resolved : names.resolveAll(token, path.written())) {
          add(token, row, path.key(), resolved, path.location());
        }
      } catch (PathException e) {
        misses.put(token, e.reason());
      }
    }
    boolean isGlob = Glob.isPattern(row.name());
    String first = tokens.iterator().next();
    String miss = misses.get(first);
    if (miss == null || (isGlob && misses.size() < tokens.size())) {
      return;
    }
    Finding fault =
        isGlob && tokens.size() > 1
            ? TableRules.UNKNOWN_PATH.finding(explainGlobMiss(row, path.written(), tokens))
            : TableRules.UNKNOWN_PATH.finding(miss).on(first, path.written().toString());
    faults.add(fault.at(path.location()));
  }

  private String explainGlobMiss(Row row, PropertyPath written, Set<String> tokens) {
    String problem =
        "None of the " + tokens.size() + " resources of " + row.name() + " has " + written + ".";
    Set<String> inputs = new LinkedHashSet<>();
    for (String token : tokens) {
      inputs.addAll(names.schema().resource(token).inputs().properties().keySet());
      try {
        names.resolve(token, written.prefix(1));
      } catch (PathException e) {
        continue;
      }
      try {
        names.resolve(token, written);
      } catch (PathException deeper) {
        return problem + " " + deeper.reason();
      }
    }
    return problem + Words.didYouMean(written.topLevel(), inputs);
  }

  private void add(
      String token, Row row, OverrideKey key, @Nullable PropertyPath path, Location location) {
    Location exemption = exemptions.get(token);
    if (key == OverrideKey.DELETE_BEFORE_REPLACE && exemption != null) {
      if (!Glob.isPattern(row.name())) {
        String message = "Line " + exemption.line() + " says deleteBeforeReplace: false for it.";
        faults.add(TableRules.INVALID.finding(message).on(token, null).at(location));
      }
      return;
    }
    if (key == OverrideKey.IGNORE_WHEN_UNSET && path != null && path.isTopLevel()) {
      Property input = names.schema().resource(token).inputs().get(path.topLevel());
      if (input != null && input.isRequired()) {
        warnings.add(
            TableRules.NEVER_UNSET
                .finding("This input is required, so ignoreWhenUnset never applies to it.")
                .on(token, path.toString())
                .at(location));
      }
    }
    origins
        .computeIfAbsent(token, absent -> new ArrayList<>())
        .add(new Origin(key, path, row.name(), row.reason(), location));
  }
}
