package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Adds up the rows that match each resource. */
final class TableResolver {
  private final TerraformNames names;
  private final ResourceMatcher matcher;
  private final List<Finding> faults;
  private final List<Finding> warnings;
  private final Map<String, List<Directive>> directives = new TreeMap<>();
  private final Map<String, Location> exemptions = new HashMap<>();

  TableResolver(TerraformNames names, List<Finding> faults, List<Finding> warnings) {
    this.names = names;
    this.matcher = new ResourceMatcher(names);
    this.faults = faults;
    this.warnings = new ArrayList<>(warnings);
  }

  ResolvedTable resolve(List<WrittenRow> rows) {
    for (WrittenRow row : rows) {
      for (Directive directive : row.directives()) {
        if (directive.key() == RowKey.DELETE_BEFORE_REPLACE
            && directive.condition() == Condition.NEVER) {
          for (String token : matcher.match(row.name())) {
            exemptions.put(token, directive.location());
          }
        }
      }
    }
    for (WrittenRow row : rows) {
      resolve(row);
    }
    RowSum sum = new RowSum(names.schema(), faults, warnings);
    Map<String, Row> summed = new HashMap<>();
    for (Map.Entry<String, List<Directive>> entry : directives.entrySet()) {
      summed.put(entry.getKey(), sum.of(entry.getKey(), entry.getValue()));
    }
    sum.finish();
    for (Map.Entry<String, Row> row : summed.entrySet()) {
      checkAliases(row.getKey(), row.getValue(), summed);
    }
    return new ResolvedTable(summed, warnings);
  }

  /** An alias would hand the live resources of another type to this one. */
  private void checkAliases(String token, Row row, Map<String, Row> rows) {
    for (Directive directive : row.of(RowKey.ALIASES)) {
      String alias = directive.givenValue().toString();
      Resource other = names.schema().resources().get(alias);
      if (alias.equals(token) || (other != null && !isDeprecatedCopy(other, token, rows))) {
        String message =
            alias.equals(token)
                ? alias + " is this resource's own token. An alias is a token that it had before."
                : alias
                    + " is another resource of this provider, and not a deprecated copy of this one.";
        faults.add(TableRules.INVALID.finding(message).on(token, null).at(directive.location()));
      }
    }
  }

  private boolean isDeprecatedCopy(Resource other, String token, Map<String, Row> rows) {
    boolean isDeprecated =
        other.isDeprecatedUnpatched()
            || rows.getOrDefault(other.token(), Row.NONE)
                    .valueAt(RowKey.DEPRECATED, PropertyPath.ROOT)
                != null;
    Set<String> inputs = names.schema().resource(token).inputs().properties().keySet();
    return isDeprecated
        && (names.legacyCopies(token).contains(other.token())
            || other.inputs().properties().keySet().equals(inputs));
  }

  private void resolve(WrittenRow row) {
    Set<String> tokens = matcher.match(row.name());
    if (tokens.isEmpty()) {
      faults.add(
          TableRules.UNKNOWN_RESOURCE.finding(matcher.explainMiss(row.name())).at(row.location()));
      return;
    }
    for (Directive directive : row.directives()) {
      // A legacy copy has a token and a deprecation message of its own.
      boolean isOfOneToken =
          directive.value() != null && directive.paths().isEmpty() && !Glob.isPattern(row.name());
      resolve(row, directive, isOfOneToken ? Set.of(tokens.iterator().next()) : tokens);
    }
  }

  /**
   * A glob's path applies to the resources that have it, and at least one must. An exact row's must
   * fit its own resource, which comes before the legacy copies.
   */
  private void resolve(WrittenRow row, Directive written, Set<String> tokens) {
    Map<String, String> misses = new HashMap<>();
    for (String token : tokens) {
      try {
        for (List<PropertyPath> resolved : resolve(token, written)) {
          add(token, written.at(resolved));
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
            ? TableRules.UNKNOWN_PATH.finding(
                written.paths().size() == 1
                    ? explainGlobMiss(row, written.path(), tokens)
                    : "None of the "
                        + tokens.size()
                        + " resources of "
                        + row.name()
                        + " has all of "
                        + Words.list(written.paths(), "and")
                        + ".")
            : TableRules.UNKNOWN_PATH
                .finding(miss)
                .on(first, written.paths().size() == 1 ? written.path().toString() : null);
    faults.add(fault.at(written.location()));
  }

  /**
   * A path through a union resolves to several. Each becomes a directive of its own, except in an
   * identity or an exclusive entry, whose paths stay together.
   */
  private List<List<PropertyPath>> resolve(String token, Directive written) throws PathException {
    Set<PropertyPath> paths = new LinkedHashSet<>();
    for (PropertyPath path : written.paths()) {
      paths.addAll(
          written.key().takesOutputs()
              ? names.resolveInputOrOutput(token, path)
              : names.resolveAll(token, path));
    }
    if (paths.isEmpty() || written.paths().size() > 1 || written.key() == RowKey.IDENTITY) {
      return List.of(List.copyOf(paths));
    }
    List<List<PropertyPath>> each = new ArrayList<>();
    for (PropertyPath path : paths) {
      each.add(List.of(path));
    }
    return each;
  }

  private String explainGlobMiss(WrittenRow row, PropertyPath written, Set<String> tokens) {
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

  private void add(String token, Directive directive) {
    RowKey key = directive.key();
    Location location = directive.location();
    Location exemption = exemptions.get(token);
    if (key == RowKey.DELETE_BEFORE_REPLACE
        && directive.condition() != Condition.NEVER
        && exemption != null) {
      if (!Glob.isPattern(directive.origin().row())) {
        String message = "Line " + exemption.line() + " says deleteBeforeReplace: false for it.";
        faults.add(TableRules.INVALID.finding(message).on(token, null).at(location));
      }
      return;
    }

    directives.computeIfAbsent(token, absent -> new ArrayList<>()).add(directive);
  }
}
