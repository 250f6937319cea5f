package dev.overbridge.schema;

import dev.overbridge.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resource of a schema, or its provider, which is declared the same way. */
public final class Resource {
  private final String token;
  private final JsonValue json;
  private @Nullable Shape inputs;
  private @Nullable Shape outputs;
  private @Nullable Shape stateInputs;

  Resource(String token, JsonValue json) {
    this.token = token;
    this.json = json;
  }

  public String token() {
    return token;
  }

  /** Returns the token's last part. */
  public String name() {
    return token.substring(token.lastIndexOf(':') + 1);
  }

  public JsonValue json() {
    return json;
  }

  public String description() {
    return json.get("description").stringOr("");
  }

  public boolean isDeprecated() {
    return json.get("deprecationMessage").isPresent();
  }

  /** Like {@link #isDeprecated}, leaving aside what a row wrote. */
  public boolean isDeprecatedUnpatched() {
    return unpatched(slot("deprecationMessage")).isPresent();
  }

  public Slot slot(String key) {
    return new Slot(json, "", key, false);
  }

  /** Which resources a row matches must not depend on what an earlier patch wrote. */
  private JsonValue unpatched(Slot slot) {
    JsonValue record = json.get("language").get("overbridge");
    return slot.value().isPresent() && record.get("added").strings().contains(slot.pointer())
        ? slot.holding(record.get("original").get(slot.pointer()).stringOrNull())
        : slot.value();
  }

  public Shape inputs() {
    if (inputs == null) {
      JsonValue properties = json.get("inputProperties");
      inputs = new Shape(properties, slot("requiredInputs"), "/inputProperties", null);
    }
    return inputs;
  }

  public Shape outputs() {
    if (outputs == null) {
      outputs = Shape.ofObject(json, "", null);
    }
    return outputs;
  }

  /** Returns the arguments of the resource's {@code get} function. */
  public Shape stateInputs() {
    if (stateInputs == null) {
      stateInputs = Shape.ofObject(json.get("stateInputs"), "/stateInputs", null);
    }
    return stateInputs;
  }

  /** Returns the tokens that this resource had before. */
  public List<String> aliases() {
    return tokensOf(json.get("aliases"));
  }

  /** Like {@link #aliases}, less those that a row wrote. */
  public List<String> aliasesUnpatched() {
    return tokensOf(unpatched(slot("aliases")));
  }

  private static List<String> tokensOf(JsonValue aliases) {
    List<String> tokens = new ArrayList<>();
    for (JsonValue alias : aliases.elements()) {
      String type = (alias.isObject() ? alias.get("type") : alias).stringOrNull();
      if (type != null) {
        tokens.add(type);
      }
    }
    return tokens;
  }
}
