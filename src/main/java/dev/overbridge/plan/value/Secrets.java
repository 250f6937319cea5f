package dev.overbridge.plan.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.text.SecretTexts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The secrets of one resource. Values are compared in the clear, and pass through {@link #mask}
 * before they are shown. A path that is secret in any of the resource's values is so in all.
 */
public final class Secrets {
  private static final String MASK = "[secret]";
  private static final String SEALED = "overbridge-sealed-";

  private final PathSet paths = new PathSet();
  private final SecretTexts texts = new SecretTexts();
  private final Set<String> keys = new HashSet<>();
  private final Set<String> suspects = new HashSet<>();
  private final Map<String, JsonNode> sealed = new HashMap<>();

  /** Begins with the paths that a row makes secret, which an older state has in plain text. */
  public Secrets(Row row) {
    for (Directive directive : row.of(RowKey.SECRET)) {
      paths.add(directive.path().withoutSelectors().withoutTrailingWildcards());
    }
  }

  /** Returns whether a value stands in for a secret that is encrypted or masked. */
  public static boolean isSealed(JsonNode value) {
    return value.isTextual() && value.textValue().startsWith(SEALED);
  }

  /**
   * Returns values as the engine writes them without its wrappers, and remembers what was secret. A
   * secret that cannot be read becomes a stand-in, equal only to that of the same ciphertext.
   */
  public ObjectNode reveal(JsonNode properties) {
    return reveal(properties, PropertyPath.ROOT) instanceof ObjectNode object
        ? object
        : Values.object();
  }

  private JsonNode reveal(JsonNode value, PropertyPath path) {
    if (Values.isSecret(value)) {
      paths.add(path);
      JsonNode inside = Values.plaintext(value);
      JsonNode revealed = inside == null ? seal(value) : reveal(inside, path);
      remember(revealed);
      return revealed;
    }
    if (value.isArray()) {
      ArrayNode array = Values.array();
      PropertyPath each = path.eachElement();
      value.forEach(element -> array.add(reveal(element, each)));
      return array;
    }
    if (!Values.hashed(value).isObject()) {
      return Values.hashed(value);
    }
    ObjectNode object = Values.object();
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      String key = member.getKey();
      if (key.equals(Values.DEFAULTS) || !Values.isBookkeeping(key)) {
        object.set(key, reveal(member.getValue(), path.key(key)));
      }
    }
    return object;
  }

  private JsonNode seal(JsonNode secret) {
    String key = secret.path("ciphertext").asText("#" + sealed.size());
    JsonNode fresh = TextNode.valueOf(SEALED + sealed.size());
    return Objects.requireNonNullElse(sealed.putIfAbsent(key, fresh), fresh);
  }

  /** Makes a path secret, in every element of the arrays on its way. */
  public void add(PropertyPath path) {
    paths.add(path.anyIndex());
  }

  /** Takes note of the fields that the schema calls sensitive, and of what is at secret paths. */
  public void learn(JsonNode properties, Layout layout) {
    learn(properties, layout, PropertyPath.ROOT);
  }

  private void learn(JsonNode value, Layout layout, PropertyPath path) {
    if (paths.covers(path)) {
      remember(value);
      rememberKeys(value, layout);
    } else if (value.isArray()) {
      PropertyPath each = path.eachElement();
      value.forEach(element -> learn(element, layout.element(), each));
    } else {
      for (Map.Entry<String, JsonNode> member : value.properties()) {
        PropertyPath inner = path.key(member.getKey());
        LayoutField field = layout.field(member.getKey());
        if (field != null && field.isSecret()) {
          paths.add(inner);
        }
        learn(member.getValue(), layout.at(member.getKey()), inner);
      }
    }
  }

  private void remember(JsonNode value) {
    if ((value.isTextual() || value.isNumber())
        && !Values.isUnknown(value)
        && !Values.isEmpty(value)) {
      texts.add(value.asText());
    }
    value.forEach(this::remember);
  }

  /** The names of an object's fields are the schema's, but a map's keys are the user's. */
  private void rememberKeys(JsonNode value, Layout layout) {
    Values.elements(value).forEach(element -> rememberKeys(element, layout.element()));
    for (String key : Values.keys(value)) {
      if (layout.field(key) == null) {
        keys.add(key);
      }
      rememberKeys(value.path(key), layout.at(key));
    }
  }

  /**
   * An encrypted secret cannot be searched for. So if there is one, every output that is not also
   * an input is masked, because the provider may have copied the secret there, as into an id.
   */
  public void suspectOutputs(JsonNode state, JsonNode olds, JsonNode news, Layout layout) {
    if (sealed.isEmpty()) {
      return;
    }
    for (String key : Values.keys(state)) {
      LayoutField field = layout.field(key);
      boolean computed = field == null || !field.isInput() || key.equals("id");
      if (computed && !olds.has(key) && !news.has(key)) {
        suspects.add(key);
      }
    }
  }

  /** Returns whether the value at a path is a secret, or lies in one. */
  public boolean covers(PropertyPath path) {
    return paths.covers(path);
  }

  /** Returns a path up to the first key that is inside a secret, or gives one away. */
  public PropertyPath visiblePart(PropertyPath path) {
    for (int length = 1; length < path.steps().size(); length++) {
      if (covers(path.prefix(length)) || hides(path.steps().get(length), path)) {
        return path.prefix(length);
      }
    }
    return path;
  }

  /** Returns a path as it may be shown beside its value. */
  public PropertyPath mask(PropertyPath path) {
    PropertyPath visible = visiblePart(path);
    return visible.equals(path) || covers(visible) ? visible : visible.key(MASK);
  }

  private boolean hides(PropertyPath.Step step, PropertyPath path) {
    return step.kind() == PropertyPath.Kind.KEY
        && (keys.contains(step.key()) || texts.areQuotedIn(step.key()) || isSuspect(path));
  }

  private boolean isSuspect(PropertyPath path) {
    return !path.steps().isEmpty() && suspects.contains(path.topLevel());
  }

  /** Returns the value at a path as it may be shown. */
  public JsonNode mask(PropertyPath path, JsonNode value) {
    if (Values.isNull(value)) {
      return Values.NULL;
    } else if (Values.isUnknown(value)) {
      return TextNode.valueOf("[unknown]");
    } else if (covers(path)
        || isSuspect(path)
        || (value.isValueNode() && texts.areQuotedIn(value.asText()))) {
      return TextNode.valueOf(MASK);
    } else if (value.isArray()) {
      ArrayNode array = Values.array();
      value.forEach(element -> array.add(mask(path.index(array.size()), element)));
      return array;
    } else if (value.isObject()) {
      ObjectNode object = Values.object();
      for (String key : Values.keys(value)) {
        if (!Values.isNull(value.path(key))) {
          boolean hidden =
              !path.steps().isEmpty() && (keys.contains(key) || texts.areQuotedIn(key));
          object.set(hidden ? MASK : key, mask(path.key(key), value.path(key)));
        }
      }
      return object;
    }
    return value;
  }

  /**
   * Returns whether a provider's words may be shown. It may quote a value escaped, cut or encoded,
   * so where there are secrets, only what it says about some other path is safe.
   *
   * @param about the root when the provider names no path
   */
  public boolean allows(String words, PropertyPath about) {
    return texts.isEmpty() || (!paths.overlaps(about) && !texts.areQuotedIn(words));
  }
}
