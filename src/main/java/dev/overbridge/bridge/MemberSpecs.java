package dev.overbridge.bridge;

import static dev.overbridge.bridge.PropertySpecs.names;

import dev.overbridge.bridge.NestedTypes.Use;
import java.util.List;
import java.util.Map;

/** Describes the members of a Pulumi package, with their keys in the order that tfgen gives. */
final class MemberSpecs {

  private final PropertySpecs properties;

  MemberSpecs(NestedTypes types) {
    this.properties = new PropertySpecs(types);
  }

  SchemaObject config(List<BridgedField> fields) {
    return new SchemaObject()
        .with("variables", properties.outputs(fields, Use.CONFIG))
        .with("defaults", names(fields, BridgedField::requiredAsConfig));
  }

  SchemaObject provider(BridgedProvider provider) {
    List<BridgedField> inputs =
        inputs(provider.config()).stream().filter(field -> !field.name().equals("id")).toList();
    List<String> required = names(inputs, BridgedField::requiredAsInput);
    return new SchemaObject()
        .with("description", "The provider of the " + provider.name() + " package.")
        .with("properties", properties.outputs(inputs, Use.PROVIDER))
        .with("required", required)
        .with("inputProperties", properties.inputs(inputs, Use.PROVIDER))
        .with("requiredInputs", required)
        .with("methods", Map.of("terraformConfig", terraformConfigToken(provider)));
  }

  SchemaObject resource(BridgedMember resource) {
    List<BridgedField> fields = resource.fields();
    List<BridgedField> inputs = inputs(fields);
    return new SchemaObject()
        .with("description", resource.block().description())
        .with("properties", properties.outputs(fields, Use.RESOURCE))
        .with("required", names(fields, BridgedField::requiredAsOutput))
        .with("inputProperties", properties.inputs(inputs, Use.RESOURCE))
        .with("requiredInputs", names(inputs, BridgedField::requiredAsInput))
        .with("stateInputs", object(properties.inputs(fields, Use.RESOURCE), List.of()))
        .with("aliases", resource.aliases().stream().map(alias -> Map.of("type", alias)).toList())
        .with("deprecationMessage", deprecation(resource));
  }

  SchemaObject function(BridgedMember function) {
    List<BridgedField> fields = function.fields();
    List<BridgedField> inputs = inputs(fields);
    SchemaObject spec = new SchemaObject().with("description", function.block().description());
    if (!inputs.isEmpty()) {
      spec.with(
          "inputs",
          object(
              properties.inputs(inputs, Use.FUNCTION_ARGUMENT),
              names(inputs, BridgedField::requiredAsInput)));
    }
    return spec.with(
            "outputs",
            object(
                properties.outputs(fields, Use.FUNCTION_RESULT),
                names(fields, BridgedField::requiredAsOutput)))
        .with("deprecationMessage", deprecation(function));
  }

  /**
   * Inputs and outputs share a type. It says what one side requires, and tells the Node.js SDK
   * where the other side differs.
   */
  SchemaObject type(NestedTypes.Declaration declaration) {
    List<BridgedField> fields = declaration.field().fields();
    Use use = declaration.use();
    boolean asInput = use == Use.RESOURCE || use == Use.PROVIDER;
    List<String> inInputs =
        asInput || use == Use.FUNCTION_ARGUMENT
            ? names(fields, BridgedField::requiredAsInput)
            : List.of();
    List<String> inOutputs =
        use == Use.PROVIDER ? List.of() : names(fields, BridgedField::requiredAsOutput);
    SchemaObject spec =
        asInput
            ? object(properties.inputs(fields, use), inInputs)
            : object(properties.outputs(fields, use), inOutputs);
    if (!inInputs.equals(inOutputs)) {
      Map<String, List<String>> otherSide =
          Map.of(
              asInput ? "requiredOutputs" : "requiredInputs",
              (asInput ? inOutputs : inInputs).stream().sorted().toList());
      spec.with("language", Map.of("nodejs", otherSide));
    }
    return spec;
  }

  static String terraformConfigToken(BridgedProvider provider) {
    return "pulumi:providers:" + provider.name() + "/terraformConfig";
  }

  /** The method that every bridged provider has. */
  static SchemaObject terraformConfig() {
    SchemaObject self = new SchemaObject().with("type", "ref").with("$ref", "#/provider");
    SchemaObject result =
        new SchemaObject()
            .with("type", "object")
            .with("additionalProperties", Map.of("$ref", "pulumi.json#/Any"));
    return new SchemaObject()
        .with("description", "Returns the provider's configuration under its Terraform names.")
        .with("inputs", object(Map.of("__self__", self), List.of("__self__")))
        .with("outputs", object(Map.of("result", result), List.of("result")));
  }

  private static SchemaObject object(Map<String, SchemaObject> properties, List<String> required) {
    return new SchemaObject()
        .with("properties", properties)
        .with("type", "object")
        .with("required", required);
  }

  private static List<BridgedField> inputs(List<BridgedField> fields) {
    return fields.stream().filter(BridgedField::isInput).toList();
  }

  private static String deprecation(BridgedMember member) {
    return member.block().deprecated() ? PropertySpecs.DEPRECATED : "";
  }
}
