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

  public Shape inputs() {
    if (inputs == null) {
      JsonValue properties = json.get("inputProperties");
      inputs = new Shape(properties, json.get("requiredInputs"), "/inputProperties", null);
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
    List<String> tokens = new ArrayList<>();
    for (JsonValue alias : json.get("aliases").elements()) {
      String type = (alias.isObject() ? alias.get("type") : alias).stringOrNull();
      if (type != null) {
        tokens.add(type);
      }
    }
    return tokens;
  }
}
