package dev.overbridge.table;

import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A resolved row in JSON, as the record holds it. It has the form of a table's row. */
final class RowJson {
  private static final String PATH = "path";
  private static final String WHEN = "when";

  private final PulumiSchema schema;
  private final Resource resource;
  private final Origin origin;
  private final List<Directive> directives = new ArrayList<>();

  private RowJson(PulumiSchema schema, Resource resource, Origin origin) {
    this.schema = schema;
    this.resource = resource;
    this.origin = origin;
  }

  static Map<String, Object> write(Row row) {
    Map<String, Object> json = new LinkedHashMap<>();
    for (RowKey key : RowKey.values()) {
      List<Directive> directives = row.of(key);
      if (!directives.isEmpty()) {
        json.put(key.key(), value(key, directives));
      }
    }
    return json;
  }

  static Object value(RowKey key, List<Directive> directives) {
    Directive first = directives.get(0);
    if (key.form() == RowKey.Form.GROUP) {
      return texts(first.paths());
    }
    if (key.form() == RowKey.Form.MODES) {
      Map<String, List<String>> modes = new LinkedHashMap<>();
      for (Directive directive : directives) {
        modes
            .computeIfAbsent(directive.path().toString(), path -> new ArrayList<>())
            .add(directive.condition().word());
      }
      return modes;
    }
    if (key.isSingleByPath()) {
      return values(directives);
    }
    List<Object> entries = new ArrayList<>();
    for (Directive directive : directives) {
      entries.add(directive.value() != null ? directive.value() : entry(directive));
    }
    boolean isForWholeResource = first.paths().isEmpty() && first.value() == null;
    return entries.size() == 1 && isForWholeResource ? entries.get(0) : entries;
  }

  /** Returns the whole resource's value, a map of the paths' values, or a list of the two. */
  private static Object values(List<Directive> directives) {
    Object whole = null;
    Map<String, Object> byPath = new LinkedHashMap<>();
    for (Directive directive : directives) {
      if (directive.paths().isEmpty()) {
        whole = directive.givenValue();
      } else {
        byPath.put(directive.path().toString(), directive.givenValue());
      }
    }
    return whole == null ? byPath : byPath.isEmpty() ? whole : List.of(whole, byPath);
  }

  private static Object entry(Directive directive) {
    List<String> paths = texts(directive.paths());
    if (directive.condition().word().isEmpty()) {
      return paths.isEmpty()
          ? directive.condition() == Condition.ALWAYS
          : paths.size() == 1 ? paths.get(0) : paths;
    }
    Map<String, String> entry = new LinkedHashMap<>();
    if (!paths.isEmpty()) {
      entry.put(PATH, paths.get(0));
    }
    entry.put(WHEN, directive.condition().word());
    return entry;
  }

  static List<String> texts(Collection<PropertyPath> paths) {
    List<String> texts = new ArrayList<>();
    for (PropertyPath path : paths) {
      texts.add(path.toString());
    }
    return texts;
  }

  static Row read(JsonValue json, PulumiSchema schema, Resource resource) {
    RowJson reader =
        new RowJson(schema, resource, new Origin(resource.token(), "", json.location()));
    for (RowKey key : RowKey.values()) {
      if (json.get(key.key()).isPresent()) {
        reader.readKey(key, json.get(key.key()));
      }
    }
    return new Row(reader.directives);
  }

  private void readKey(RowKey key, JsonValue value) {
    RowKey.Form form = key.form();
    boolean isList = value.kind() == JsonValue.Kind.ARRAY;
    if (key.isSingleByPath() || form == RowKey.Form.TOKENS) {
      for (JsonValue entry : isList ? value.elements() : List.of(value)) {
        readValues(key, entry);
      }
    } else if (form == RowKey.Form.GROUP) {
      add(key, value.elements(), Condition.ALWAYS);
    } else if (form == RowKey.Form.MODES) {
      for (JsonValue modes : value.entries()) {
        for (JsonValue mode : modes.elements()) {
          directives.add(
              new Directive(key, typed(path(modes.key(), modes)), condition(key, mode), origin));
        }
      }
    } else if (form == RowKey.Form.SWITCH
        || (form == RowKey.Form.ORDER && !isList && value.kind() != JsonValue.Kind.OBJECT)) {
      add(key, List.of(), value.isTrue() ? Condition.ALWAYS : Condition.NEVER);
    } else {
      for (JsonValue entry :
          form == RowKey.Form.ORDER && !isList ? List.of(value) : value.elements()) {
        readEntry(key, entry);
      }
    }
  }

  private void readValues(RowKey key, JsonValue entry) {
    if (key.form() != RowKey.Form.VALUES && !entry.isObject()) {
      directives.add(new Directive(key, List.of(), Condition.ALWAYS, entry.string(), origin));
      return;
    }
    for (JsonValue value : entry.entries()) {
      List<PropertyPath> paths = List.of(typed(path(value.key(), value)));
      directives.add(new Directive(key, paths, Condition.ALWAYS, Scalars.read(value), origin));
    }
  }

  private void readEntry(RowKey key, JsonValue entry) {
    if (entry.kind() == JsonValue.Kind.OBJECT) {
      add(
          key,
          key.replaces() ? List.of(entry.get(PATH)) : List.of(),
          condition(key, entry.get(WHEN)));
    } else {
      boolean isGroup = key.form() == RowKey.Form.GROUPS && entry.kind() == JsonValue.Kind.ARRAY;
      add(key, isGroup ? entry.elements() : List.of(entry), Condition.ALWAYS);
    }
  }

  private void add(RowKey key, List<JsonValue> texts, Condition condition) {
    List<PropertyPath> paths = new ArrayList<>();
    for (JsonValue text : texts) {
      paths.add(typed(path(text.string(), text)));
    }
    directives.add(new Directive(key, paths, condition, origin));
  }

  private PropertyPath typed(PropertyPath path) {
    return schema.withMapKeys(schema.sideOf(resource, path), path);
  }

  private static Condition condition(RowKey key, JsonValue word) {
    Condition condition = key.conditions().get(word.string());
    if (condition == null) {
      throw word.error(
          "This release of Overbridge does not know this word. Upgrade, or generate the schema again.");
    }
    return condition;
  }

  static PropertyPath path(String text, JsonValue place) {
    try {
      return PropertyPath.parse(text);
    } catch (PathException e) {
      throw place.error(e.reason());
    }
  }
}
