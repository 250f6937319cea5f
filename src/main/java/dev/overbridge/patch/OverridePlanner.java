package dev.overbridge.patch;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.schema.Slot;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Records;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Works out what tfgen writes for the keys that stand for the bridge's own overrides: {@code
 * secret}, {@code default}, {@code aliases}, {@code deprecated} and {@code csharpName}.
 */
final class OverridePlanner {
  private static final List<RowKey> PROPERTY_KEYS =
      List.of(RowKey.SECRET, RowKey.DEFAULT, RowKey.DEPRECATED, RowKey.CSHARP_NAME);
  private static final String LANGUAGE = "language";
  private static final String DEPRECATION = "deprecationMessage";
  private static final String REQUIRED_INPUTS = "requiredInputs";
  private static final String REQUIRED_OUTPUTS = "requiredOutputs";

  private final PulumiSchema schema;
  private final ResolvedTable table;
  private final Records earlier;
  private final SharedTypes sharedTypes;
  private final List<Finding> findings = new ArrayList<>();

  OverridePlanner(Behaviour behaviour, SharedTypes sharedTypes) {
    this.schema = behaviour.schema();
    this.table = behaviour.rows();
    this.earlier = behaviour.records();
    this.sharedTypes = sharedTypes;
  }

  List<Finding> findings() {
    return findings;
  }

  List<Setting> forRows(Resource resource) {
    Row row = table.of(resource.token());
    List<Setting> settings = new ArrayList<>();
    Map<Shape, SortedSet<String>> defaulted = new LinkedHashMap<>();
    for (RowKey key : PROPERTY_KEYS) {
      for (Directive directive : row.of(key)) {
        if (directive.paths().isEmpty()) {
          settings.add(new Setting(resource.slot(DEPRECATION), directive.givenValue()));
          continue;
        }
        for (Property property : editable(resource, directive)) {
          settings.add(setting(property, directive));
          if (key == RowKey.DEFAULT) {
            defaulted.putIfAbsent(property.owner(), new TreeSet<>());
            Objects.requireNonNull(defaulted.get(property.owner())).add(property.name());
          }
        }
      }
    }
    for (Map.Entry<Shape, SortedSet<String>> shape : defaulted.entrySet()) {
      settings.addAll(requiredness(resource, shape.getKey(), shape.getValue()));
    }
    if (!row.aliases().isEmpty()) {
      settings.add(aliases(resource, row.aliases()));
    }
    return settings;
  }

  /**
   * Returns the declarations of a directive's property, as an input, an output and in the state,
   * that may be edited.
   */
  private Set<Property> editable(Resource resource, Directive directive) {
    Set<Property> properties = new LinkedHashSet<>();
    String refusal = null;
    for (Shape root : List.of(resource.inputs(), resource.outputs(), resource.stateInputs())) {
      Property property = directive.isNarrowed() ? null : schema.propertyAt(root, directive.path());
      TypeReach.Use other = property == null ? null : otherUse(property, directive);
      if (property != null && other != null) {
        refusal = SharedTypes.refusal(property, other);
      } else if (property != null) {
        properties.add(property);
      }
    }
    if (refusal != null) {
      note(PatchRules.SHARED_TYPE, refusal, resource, directive);
    } else if (properties.isEmpty()) {
      note(
          PatchRules.UNMARKABLE_PATH,
          "The schema cannot show this row, as it has no property for exactly this path.",
          resource,
          directive);
    }
    return properties;
  }

  private TypeReach.@Nullable Use otherUse(Property property, Directive directive) {
    if (property.ownerType() == null) {
      return null;
    }
    Setting setting = setting(property, directive);
    return setting.isMetBy(earlier.unpatched(setting.slot()))
        ? null
        : sharedTypes.otherUse(
            property,
            setting,
            true,
            (token, path) -> saysTheSame(table.of(token), path, directive));
  }

  private static boolean saysTheSame(Row row, PropertyPath path, Directive directive) {
    for (Directive other : row.of(directive.key())) {
      if (other.path().withoutTrailingWildcards().equals(path)
          && Objects.equals(other.value(), directive.value())) {
        return true;
      }
    }
    return false;
  }

  private Setting setting(Property property, Directive directive) {
    return switch (directive.key()) {
      case SECRET -> new Setting(property.slot("secret"), true);
      case DEFAULT -> new Setting(property.slot("default"), directive.givenValue());
      case DEPRECATED -> new Setting(property.slot(DEPRECATION), directive.givenValue());
      default ->
          forLanguage(property.slot(LANGUAGE), "csharp", Map.of("name", directive.givenValue()));
    };
  }

  /** Returns a {@code language} with some values set for one language, and all else kept. */
  private Setting forLanguage(Slot slot, String language, Map<String, Object> values) {
    JsonValue unpatched = earlier.unpatched(slot);
    SortedMap<String, Object> section = sorted(unpatched.get(language));
    section.putAll(values);
    SortedMap<String, Object> sections = sorted(unpatched);
    sections.put(language, section);
    return new Setting(slot, sections);
  }

  private static SortedMap<String, Object> sorted(JsonValue object) {
    SortedMap<String, Object> members = new TreeMap<>();
    for (JsonValue member : object.entries()) {
      members.put(member.key(), member.tree());
    }
    return members;
  }

  /** With a default, an input is optional and its output is always set. */
  private List<Setting> requiredness(Resource resource, Shape shape, SortedSet<String> defaulted) {
    Slot slot = shape.requiredSlot();
    JsonValue required = earlier.unpatched(slot);
    if (shape.equals(resource.outputs())) {
      return List.of(new Setting(slot, with(required, defaulted)));
    }
    Setting optional = new Setting(slot, without(required, defaulted));
    if (shape.equals(resource.inputs()) || shape.equals(resource.stateInputs())) {
      return List.of(optional);
    }
    // Inputs and outputs share a nested type, so tfgen tells their difference to Node.js alone.
    JsonValue node = earlier.unpatched(slot.beside(LANGUAGE)).get("nodejs");
    JsonValue outputs = node.get(REQUIRED_OUTPUTS);
    Map<String, Object> lists = new HashMap<>();
    lists.put(REQUIRED_OUTPUTS, with(outputs.isPresent() ? outputs : required, defaulted));
    if (node.get(REQUIRED_INPUTS).isPresent()) {
      lists.put(REQUIRED_INPUTS, without(node.get(REQUIRED_INPUTS), defaulted));
    }
    return List.of(optional, forLanguage(slot.beside(LANGUAGE), "nodejs", lists));
  }

  private static List<String> with(JsonValue list, SortedSet<String> names) {
    List<String> longer = list.strings();
    for (String name : names) {
      int place = 0;
      while (place < longer.size() && longer.get(place).compareTo(name) < 0) {
        place++;
      }
      if (!longer.contains(name)) {
        longer.add(place, name);
      }
    }
    return longer;
  }

  private static List<String> without(JsonValue list, Set<String> names) {
    List<String> shorter = list.strings();
    shorter.removeAll(names);
    return shorter;
  }

  private Setting aliases(Resource resource, List<String> tokens) {
    Slot slot = resource.slot("aliases");
    List<Object> aliases = new ArrayList<>();
    for (JsonValue own : earlier.unpatched(slot).elements()) {
      aliases.add(own.tree());
    }
    for (String token : tokens) {
      if (!resource.aliasesUnpatched().contains(token)) {
        aliases.add(Map.of("type", token));
      }
    }
    return new Setting(slot, aliases);
  }

  private void note(Rule rule, String cause, Resource resource, Directive directive) {
    Finding finding =
        directive.key().actsInProvider()
            ? rule.finding(cause + " The provider still obeys it, through the Go file.")
            : rule.finding(cause + " So " + directive.key().key() + " has no effect here.")
                .withLevel(Level.WARNING)
                .withRemedy("Give every use of the type the same row, or delete this one.");
    findings.add(
        finding.on(resource.token(), directive.path().toString()).at(directive.location()));
  }
}
