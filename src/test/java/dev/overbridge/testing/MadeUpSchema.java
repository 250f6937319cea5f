package dev.overbridge.testing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.bridge.BridgeNaming;

/**
 * Builds a small schema of the package acme. A property is a name with signs after it: {@code !}
 * required, {@code *} replacing, {@code ^} replaceOnChanges, {@code $} secret, {@code ~} filled in,
 * {@code >} an output alone, {@code ?} a boolean, {@code []} a list and <code>{}</code> a map.
 */
public final class MadeUpSchema {
  private final ObjectNode root = JsonNodeFactory.instance.objectNode().put("name", "acme");

  public static String token(String name) {
    return BridgeNaming.indexToken("acme", name);
  }

  /** Returns a description with an Import section. */
  public static String importedBy(String sentence, String id) {
    return "A thing.\n\n## Import\n\nIt can be imported %s\n\n```sh\n$ pulumi import acme:a/b:B example %s\n```\n"
        .formatted(sentence, id);
  }

  public MadeUpSchema resource(String name, String description, String properties) {
    ObjectNode resource = root.withObjectProperty("resources").putObject(token(name));
    resource.put("description", description);
    for (String signed : properties.split(" ", -1)) {
      String property = signed.replaceAll("\\W", "");
      ObjectNode type = JsonNodeFactory.instance.objectNode();
      type.put(
          "type", signed.contains("?") ? "boolean" : signed.contains("{") ? "object" : "string");
      if (signed.contains("[")) {
        type.put("type", "array").putObject("items").put("type", "string");
      }
      if (signed.contains("$")) {
        type.put("secret", true);
      }
      ObjectNode output = type.deepCopy();
      resource.withObjectProperty("properties").set(property, output);
      if (signed.contains("^")) {
        output.put("replaceOnChanges", true);
      }
      if (signed.contains("*")) {
        type.put("willReplaceOnChanges", true);
      }
      if (!signed.contains(">")) {
        resource.withObjectProperty("inputProperties").set(property, type);
      }
      if (signed.contains("!")) {
        resource.withArrayProperty("requiredInputs").add(property);
      }
      if (signed.contains("!") || signed.contains("~")) {
        resource.withArrayProperty("required").add(property);
      }
    }
    return this;
  }

  /** Makes it a schema of the dynamic bridge. */
  public MadeUpSchema dynamic() {
    root.putObject("parameterization").putObject("baseProvider").put("name", "terraform-provider");
    return this;
  }

  public void describe(String resource, String input, String description) {
    root.withObjectProperty("resources")
        .withObjectProperty(token(resource))
        .withObjectProperty("inputProperties")
        .withObjectProperty(input)
        .put("description", description);
  }

  /** Gives a list's elements a name and a value. */
  public void holdPairs(String resource, String list) {
    ObjectNode pair = root.withObjectProperty("types").putObject("acme:index/Pair:Pair");
    ObjectNode members = pair.put("type", "object").putObject("properties");
    members.putObject("name").put("type", "string");
    members.putObject("value").put("type", "string");
    for (String side : new String[] {"properties", "inputProperties"}) {
      root.withObjectProperty("resources")
          .withObjectProperty(token(resource))
          .withObjectProperty(side)
          .withObjectProperty(list)
          .putObject("items")
          .put("$ref", "#/types/acme:index/Pair:Pair");
    }
  }

  @Override
  public String toString() {
    return root.toPrettyString();
  }
}
