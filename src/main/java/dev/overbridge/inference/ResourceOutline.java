package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.inference.InputOutline.Form;
import dev.overbridge.property.Values;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What is known of one resource type.
 *
 * @param noun its name
 * @param outputs the properties that are no inputs
 * @param description its documentation, which is empty without a schema
 */
record ResourceOutline(
    Term noun, List<InputOutline> inputs, List<Term> outputs, String description) {
  private static final int LONGEST_INTRODUCTION = 8_000;
  private static final Pattern MARKUP = Pattern.compile("</?span\\b[^>]*>|\\*");

  static ResourceOutline of(PulumiSchema schema, Resource resource, Set<String> replacing) {
    Term noun = Term.of(resource.name());
    List<InputOutline> inputs = new ArrayList<>();
    String renamedId = RenamedId.of(schema, resource);
    for (Property property : resource.inputs().properties().values()) {
      String name = property.name();
      if (name.equals(renamedId)) {
        continue;
      }
      Term term = Term.of(name);
      Form form = form(schema, property);
      boolean required = property.isRequired();
      inputs.add(
          new InputOutline(
              name,
              term,
              form,
              InputRole.of(term, form, property.isSecret(), noun),
              required,
              required || replacing.contains(name),
              replacing.contains(name),
              !required && resource.outputs().required().contains(name),
              property.description()));
    }
    List<Term> outputs = new ArrayList<>();
    for (String name : resource.outputs().properties().keySet()) {
      if (resource.inputs().get(name) == null) {
        outputs.add(Term.of(name));
      }
    }
    return new ResourceOutline(noun, inputs, outputs, resource.description());
  }

  static ResourceOutline of(String token, List<JsonNode> samples) {
    Term noun = Term.of(token.substring(token.lastIndexOf(':') + 1));
    Map<String, InputOutline> inputs = new TreeMap<>();
    for (JsonNode sample : samples) {
      for (Map.Entry<String, JsonNode> member : sample.properties()) {
        String name = member.getKey();
        JsonNode value = member.getValue();
        if (!Values.isBookkeeping(name) && !value.isNull() && !inputs.containsKey(name)) {
          Term term = Term.of(name);
          boolean secret = Values.isSecret(value);
          Form form = secret ? Form.SCALAR : form(value);
          InputRole role = InputRole.of(term, form, secret, noun);
          inputs.put(name, new InputOutline(name, term, form, role, true, true, false, false, ""));
        }
      }
    }
    return new ResourceOutline(noun, List.copyOf(inputs.values()), List.of(), "");
  }

  /** Returns whether the object is given an id of its own kind, such as a rule's ruleId. */
  boolean getsOwnId() {
    return has(i -> i.role() == InputRole.OWN_ID && i.filledIn() && !i.term().stem().isEmpty())
        || outputs.stream()
            .anyMatch(o -> o.last().equals("id") && !o.stem().isEmpty() && noun.endsWith(o.stem()));
  }

  /** Returns its documentation up to the first heading, without markup. */
  String introduction() {
    int heading = description.indexOf("\n#");
    int end = Math.min(heading < 0 ? description.length() : heading, LONGEST_INTRODUCTION);
    return MARKUP.matcher(description.substring(0, end)).replaceAll("");
  }

  boolean hasOutput(Term name) {
    return outputs.stream().anyMatch(output -> output.words().equals(name.words()));
  }

  List<InputOutline> where(Predicate<InputOutline> test) {
    return inputs.stream().filter(test).toList();
  }

  boolean has(Predicate<InputOutline> test) {
    return inputs.stream().anyMatch(test);
  }

  private static Form form(PulumiSchema schema, Property property) {
    return switch (property.type().kind()) {
      case ARRAY -> Form.LIST;
      case PRIMITIVE -> property.type().name().equals("boolean") ? Form.FLAG : Form.SCALAR;
      case UNION -> Form.SCALAR;
      case NAMED -> {
        // An enum is a scalar, and so in effect is an object that wraps an id.
        Shape shape = schema.objectType(property.type());
        yield shape == null || shape.required().equals(Set.of("id")) ? Form.SCALAR : Form.STRUCTURE;
      }
      case MAP, EXTERNAL, ANY -> Form.STRUCTURE;
    };
  }

  private static Form form(JsonNode value) {
    if (value.isContainerNode()) {
      return value.isArray() ? Form.LIST : Form.STRUCTURE;
    }
    return value.isBoolean() ? Form.FLAG : Form.SCALAR;
  }
}
