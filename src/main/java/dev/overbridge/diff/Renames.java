package dev.overbridge.diff;

import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tells a rename from a removal and an addition, by the surest evidence first. */
final class Renames {
  /**
   * A rename is inferred from equal property names only with this many, or unrelated resources
   * would match.
   */
  private static final int TELLING_PROPERTIES = 3;

  private Renames() {}

  static NamePairing ofResources(Release before, Release after) {
    Map<String, Resource> old = before.schema().resources();
    Map<String, Resource> now = after.schema().resources();
    NamePairing pairing = new NamePairing(old.keySet(), now.keySet());
    if (pairing.gone().isEmpty()) {
      return pairing;
    }
    // A deprecated copy of a resource has the same aliases, so current resources are tried first.
    for (boolean deprecated : List.of(false, true)) {
      for (Resource resource : new TreeMap<>(now).values()) {
        if (resource.isDeprecated() == deprecated) {
          for (String alias : resource.aliases()) {
            pairing.pair(alias, resource.token());
          }
        }
      }
    }
    pairByHistory(pairing, before, after, "resources", now.keySet());
    pairing.pairBy(
        token -> Objects.toString(before.names().declaredName(token), ""),
        token -> Objects.toString(after.names().declaredName(token), ""));
    pairing.pairByFoldedName();
    pairing.beginGuessing();
    pairing.pairBy(Renames::foldedLastPart, Renames::foldedLastPart);
    pairing.pairBy(
        token -> outline(before.schema().resource(token)),
        token -> outline(after.schema().resource(token)));
    return pairing;
  }

  static NamePairing ofFunctions(
      Release before, Release after, Map<String, JsonValue> old, Map<String, JsonValue> now) {
    NamePairing pairing = new NamePairing(old.keySet(), now.keySet());
    if (!pairing.gone().isEmpty()) {
      pairByHistory(pairing, before, after, "datasources", now.keySet());
      pairByName(pairing);
      pairing.pairBy(token -> outline(old.get(token)), token -> outline(now.get(token)));
    }
    return pairing;
  }

  static NamePairing ofProperties(Shape before, Shape after) {
    NamePairing pairing =
        new NamePairing(before.properties().keySet(), after.properties().keySet());
    if (pairing.hasCandidates()) {
      pairing.pairByFoldedName();
      pairing.pairBy(NamePairing::foldToSingular, NamePairing::foldToSingular);
      pairing.pairBy(name -> meaning(before.get(name)), name -> meaning(after.get(name)));
    }
    return pairing;
  }

  static String sentence(String noun, Member member) {
    boolean byCase = member.token().equalsIgnoreCase(member.oldToken());
    return "The "
        + noun
        + " was renamed to "
        + member.token()
        + (byCase ? ", by letter case alone." : ".");
  }

  private static void pairByName(NamePairing pairing) {
    pairing.pairByFoldedName();
    pairing.pairBy(Renames::foldedLastPart, Renames::foldedLastPart);
  }

  /** Follows bridge-metadata.json, which keeps the tokens of each Terraform name. */
  private static void pairByHistory(
      NamePairing pairing, Release before, Release after, String section, Set<String> present) {
    Map<String, JsonValue> earlier = history(before, section);
    for (Map.Entry<String, JsonValue> entry : history(after, section).entrySet()) {
      String current = entry.getValue().get("current").stringOr("");
      if (present.contains(current)) {
        JsonValue was = earlier.get(entry.getKey());
        if (was != null) {
          pairing.pair(was.get("current").stringOr(""), current);
        }
        for (JsonValue past : entry.getValue().get("past").elements()) {
          pairing.pair(past.get("name").stringOr(""), current);
        }
      }
    }
  }

  private static Map<String, JsonValue> history(Release release, String section) {
    JsonDocument metadata = release.names().metadata().document();
    return metadata == null
        ? Map.of()
        : new TreeMap<>(metadata.root().get("auto-aliasing").get(section).members());
  }

  private static String foldedLastPart(String token) {
    return NamePairing.fold(token.substring(token.lastIndexOf(':') + 1));
  }

  private static String outline(Resource resource) {
    return outline(resource.inputs(), resource.outputs());
  }

  private static String outline(@Nullable JsonValue function) {
    return function == null
        ? ""
        : outline(FunctionDiff.arguments(function), FunctionDiff.results(function));
  }

  private static String outline(Shape inputs, Shape outputs) {
    Set<String> all = new HashSet<>(inputs.properties().keySet());
    all.addAll(outputs.properties().keySet());
    return all.size() < TELLING_PROPERTIES
        ? ""
        : new TreeSet<>(inputs.properties().keySet()) + " " + new TreeSet<>(all);
  }

  /**
   * Two properties with the same kind and the same description are taken for one that was renamed.
   */
  private static String meaning(@Nullable Property property) {
    return property == null || property.description().isBlank()
        ? ""
        : property.type().innermost().kind() + " " + property.description().strip();
  }
}
