package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Content;
import dev.overbridge.io.Words;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.PathException;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.ProbedPaths.Verdict;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.probe.ProbeFile;
import dev.overbridge.terraform.probe.ProbeRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lays a probe's results over a schema. */
final class ProbedLoader {
  private static final int MOST_NAMED = 5;

  private ProbedLoader() {}

  /** What the schema lacks is no error: a bridge may leave out resources and attributes. */
  static ProbedPaths load(Content content, LoadedSchema loaded) {
    TerraformNames names = loaded.names();
    Map<String, SortedMap<String, Verdict>> probed = ProbeFile.read(content);
    Map<String, Map<PropertyPath, Verdict>> byToken = new TreeMap<>();
    List<String> unplaced = new ArrayList<>();
    probed.forEach(
        (name, verdicts) -> {
          List<String> tokens = names.tokens(name);
          if (tokens.size() == 1) {
            byToken.put(tokens.get(0), translate(names, tokens.get(0), verdicts));
            for (String copy : names.legacyCopies(tokens.get(0))) {
              byToken.computeIfAbsent(copy, token -> translate(names, token, verdicts));
            }
          } else {
            unplaced.add(name);
          }
        });
    if (byToken.isEmpty()) {
      requireSameProvider(content, probed.keySet(), names);
    }
    return new ProbedPaths(
        byToken, unplaced.isEmpty() ? List.of() : List.of(unplaced(content, unplaced)));
  }

  private static Finding unplaced(Content content, List<String> names) {
    List<String> named = new ArrayList<>(names.subList(0, Math.min(names.size(), MOST_NAMED)));
    if (names.size() > MOST_NAMED) {
      named.add(names.size() - MOST_NAMED + " more");
    }
    return ProbeRules.UNPLACED
        .finding("No single resource of the schema fits " + Words.list(named, "and") + ".")
        .at(Location.of(content.name()));
  }

  private static void requireSameProvider(
      Content content, Set<String> probed, TerraformNames names) {
    Set<String> tokens = names.schema().resources().keySet();
    if (probed.isEmpty() || tokens.isEmpty()) {
      return;
    }
    String example = probed.iterator().next();
    String prefix = example.substring(0, example.indexOf('_') + 1);
    if (tokens.stream().noneMatch(token -> names.likelyName(token).startsWith(prefix))) {
      throw new BadInputException(
          Location.of(content.name()),
          "None of these resources, such as "
              + example
              + ", is in the schema of "
              + names.schema().name()
              + ". Probe the provider that it bridges, or pass --metadata.");
    }
  }

  private static Map<PropertyPath, Verdict> translate(
      TerraformNames names, String token, SortedMap<String, Verdict> verdicts) {
    Resource resource = names.schema().resource(token);
    Map<PropertyPath, Property> inputs = InputPaths.of(names.schema(), resource);
    Map<PropertyPath, Verdict> found = new LinkedHashMap<>();
    // For each container so far, the way into its objects, in Terraform's spelling.
    Map<String, PropertyPath> entrances = new HashMap<>(Map.of("", PropertyPath.ROOT));
    verdicts.forEach(
        (dotted, verdict) -> {
          PropertyPath written = written(dotted, entrances);
          try {
            PropertyPath path = names.resolve(token, written);
            Property property = inputs.get(path);
            if (property != null) {
              found.merge(path, verdict, (one, other) -> one == other ? one : Verdict.UNKNOWN);
              entrances.put(dotted, property.type().throughCollections(written));
            }
          } catch (PathException expected) {
            // Whatever input this stands for stays unknown.
          }
        });
    // The probe may be of another version, or a name may have been changed beyond the rules.
    for (PropertyPath path : inputs.keySet()) {
      if (!isBridgeSetting(resource, path)) {
        found.putIfAbsent(path, Verdict.UNKNOWN);
      }
    }
    return found;
  }

  private static PropertyPath written(String dotted, Map<String, PropertyPath> entrances) {
    int dot = dotted.lastIndexOf('.');
    String parent = dotted.substring(0, Math.max(0, dot));
    PropertyPath entrance = entrances.get(parent);
    return (entrance != null ? entrance : written(parent, entrances))
        .key(dotted.substring(dot + 1));
  }

  /** The dynamic bridge makes inputs of the Plugin SDK's id and timeouts, which no probe lists. */
  private static boolean isBridgeSetting(Resource resource, PropertyPath path) {
    return path.topLevel().equals("timeouts")
        || path.topLevel().equalsIgnoreCase(resource.name() + "Id");
  }

  /** Returns the findings of loading, and the marked inputs that the provider updates. */
  static List<Finding> falseMarks(LoadedSchema loaded, ResolvedTable rows, ProbedPaths probed) {
    PulumiSchema schema = loaded.schema();
    List<Finding> findings = new ArrayList<>(probed.findings());
    for (String token : probed.byToken().keySet()) {
      Resource resource = schema.resource(token);
      probed
          .of(token)
          .forEach(
              (path, verdict) -> {
                Property input =
                    verdict == Verdict.UPDATE ? schema.propertyAt(resource.inputs(), path) : null;
                if (input != null
                    && schema.hasOwnMark(input, Mark.WILL_REPLACE_ON_CHANGES)
                    && !isMadeToReplace(schema, resource, rows, path)) {
                  findings.add(falseMark(loaded.names(), token, path).at(input.json().location()));
                }
              });
    }
    return findings;
  }

  private static boolean isMadeToReplace(
      PulumiSchema schema, Resource resource, ResolvedTable rows, PropertyPath path) {
    for (PropertyPath row : rows.of(resource.token()).replacing()) {
      // A row for a collection's elements marks the collection.
      if (row.contains(path) || row.equals(path.eachElement()) || row.equals(path.eachKey())) {
        return true;
      }
    }
    Property output = schema.propertyAt(resource.outputs(), path);
    return output != null && schema.hasOwnMark(output, Mark.REPLACE_ON_CHANGES);
  }

  private static Finding falseMark(TerraformNames names, String token, PropertyPath path) {
    return ProbeRules.FALSE_MARK
        .finding("The docs say that a change replaces, but the probed provider updates in place.")
        .on(token, path.toString())
        .withRemedy(
            "If upstream has changed since the probe, probe again. Otherwise add "
                + path
                + " to forceNew in the row for "
                + names.likelyName(token)
                + ", or remove the ForceNew override in resources.go, which replaces nothing.");
  }
}
