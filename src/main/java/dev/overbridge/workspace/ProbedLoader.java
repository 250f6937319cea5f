package dev.overbridge.workspace;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.IdentityInputs;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.probe.ProbeFile;
import dev.overbridge.probe.ProbeRules;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.InputPaths;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Resource;
import dev.overbridge.terraform.DeclaredIdentity;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays a probe's results over a schema. */
public final class ProbedLoader {
  private static final int MOST_NAMED = 5;

  private ProbedLoader() {}

  /** What the schema lacks is no error: a bridge may leave out resources and attributes. */
  public static ProbedPaths load(Content content, LoadedSchema loaded) {
    return load(content.name(), ProbeFile.read(content), loaded, null);
  }

  /**
   * Given the schema's own repository, also warns if that pins another upstream than was probed.
   */
  public static ProbedPaths load(
      String fileName, ProbeFile file, LoadedSchema loaded, @Nullable Repository repository) {
    TerraformNames names = loaded.names();

    Map<String, SortedMap<String, Effect>> probed = file.verdicts();
    Map<String, List<String>> identities = new HashMap<>();
    Map<String, Map<PropertyPath, Effect>> byToken = new TreeMap<>();
    List<String> unplaced = new ArrayList<>();
    probed.forEach(
        (name, verdicts) -> {
          List<String> tokens = names.tokens(name);
          if (tokens.size() == 1) {
            byToken.put(tokens.get(0), translate(names, tokens.get(0), verdicts));
            for (String copy : names.legacyCopies(tokens.get(0))) {
              byToken.computeIfAbsent(copy, token -> translate(names, token, verdicts));
            }
            DeclaredIdentity declared = file.identities().get(name);
            if (declared != null) {
              for (String token : names.withLegacyCopies(tokens.get(0))) {
                identities.computeIfAbsent(token, it -> IdentityInputs.of(names, it, declared));
              }
            }
          } else {
            unplaced.add(name);
          }
        });
    if (byToken.isEmpty()) {
      requireSameProvider(fileName, probed.keySet(), names);
    }
    List<Finding> findings = new ArrayList<>();
    Finding doubt = repository == null ? null : file.upstream().check(repository.upstream());
    if (doubt != null) {
      findings.add(doubt.at(Location.of(fileName)));
    }
    if (!unplaced.isEmpty()) {
      findings.add(unplaced(fileName, unplaced));
    }
    return new ProbedPaths(
        byToken.keySet(), token -> byToken.getOrDefault(token, Map.of()), identities, findings);
  }

  /** Returns the finding that the results are, or may be, of another upstream, if there is one. */
  public static List<Finding> staleness(ProbedPaths probed) {
    return probed.findings().stream().filter(it -> !it.rule().equals(ProbeRules.UNPLACED)).toList();
  }

  private static Finding unplaced(String fileName, List<String> names) {
    return ProbeRules.UNPLACED
        .finding("No single resource of the schema fits " + Words.some(names, MOST_NAMED) + ".")
        .at(Location.of(fileName));
  }

  private static void requireSameProvider(
      String fileName, Set<String> probed, TerraformNames names) {
    Set<String> tokens = names.schema().resources().keySet();
    if (probed.isEmpty() || tokens.isEmpty()) {
      return;
    }
    String example = probed.iterator().next();
    String prefix = example.substring(0, example.indexOf('_') + 1);
    if (tokens.stream().noneMatch(token -> names.likelyName(token).startsWith(prefix))) {
      throw new BadInputException(
          Location.of(fileName),
          "None of these resources, such as "
              + example
              + ", is in the schema of "
              + names.schema().name()
              + ". Probe the provider that it bridges, or pass --metadata.");
    }
  }

  private static Map<PropertyPath, Effect> translate(
      TerraformNames names, String token, SortedMap<String, Effect> verdicts) {
    Resource resource = names.schema().resource(token);
    Map<PropertyPath, Property> inputs = InputPaths.of(names.schema(), resource);
    Map<PropertyPath, Effect> found = new LinkedHashMap<>();
    // For each container so far, the way into its objects, in Terraform's spelling.
    Map<String, PropertyPath> entrances = new HashMap<>(Map.of("", PropertyPath.ROOT));
    verdicts.forEach(
        (dotted, verdict) -> {
          PropertyPath written = written(dotted, entrances);
          try {
            PropertyPath path = names.resolve(token, written);
            Property property = inputs.get(path);
            if (property != null) {
              found.merge(path, verdict, (one, other) -> one == other ? one : Effect.UNKNOWN);
              entrances.put(dotted, property.type().throughCollections(written));
            }
          } catch (PathException expected) {
            // Whatever input this stands for stays unknown.
          }
        });
    // The probe may be of another version, or a name may have been changed beyond the rules.
    for (PropertyPath path : inputs.keySet()) {
      if (!ProbedPaths.isBridgeSetting(resource, path)) {
        found.putIfAbsent(path, Effect.UNKNOWN);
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
}
