package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plugin.ApplyingClient;
import dev.overbridge.plugin.ApplyingClient.Refusal;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.CtyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Holds one row of a built-in table against a server, by real creates and deletes. An example has
 * these keys:
 *
 * <ul>
 *   <li>{@code inputs}: an object of the type, as a template of {@link IdentityExamples}
 *   <li>{@code other}: second values. Those of inputs outside the identity must give the same
 *       object
 *   <li>{@code unchecked}: inputs that this server or this example cannot vary
 *   <li>{@code needs}: parents that no input names
 *   <li>{@code realServerRefuses}: the imitation takes a second create that the real one would not
 * </ul>
 */
final class IdentityCheck {
  /**
   * What the table says of a type, in Terraform's names.
   *
   * @param identity null if the row has none
   * @param scopes the inputs that some identity of the table has, and that may be left unset
   */
  record Claimed(
      String type,
      @Nullable List<String> identity,
      Set<String> forceNew,
      Set<String> ignoringCase,
      boolean overwrites,
      Set<String> scopes) {}

  private final ApplyingClient provider;
  private final IdentityExamples examples;
  private final Claimed claimed;
  private final JsonNode example;
  private final Set<String> unchecked;
  private final String type;
  private final List<String> faults = new ArrayList<>();

  IdentityCheck(
      ApplyingClient provider,
      IdentityExamples examples,
      Claimed claimed,
      JsonNode example,
      Set<String> unchecked) {
    this.provider = provider;
    this.examples = examples;
    this.claimed = claimed;
    this.example = example;
    this.unchecked = unchecked;
    this.type = claimed.type();
  }

  /** Returns each way in which the server contradicts the row. */
  List<String> run() {
    try {
      Value inputs = examples.inputs(type, example, Set.of());
      Value first = create(inputs);
      Set<String> moving = new TreeSet<>(claimed.forceNew());
      List<String> identity = claimed.identity();
      if (identity != null) {
        checkThatNoInputIsOverlooked(identity, inputs, first);
        for (String input : identity) {
          if (!unchecked.contains(input)) {
            checkThatItIsAnotherObject(input, first);
            moving.add(input);
          }
        }
      }
      moving.removeIf(input -> replaces(first, changing(input)));
      if (identity != null) {
        checkThatItIsTheSameObject(identity, inputs, first);
      } else {
        delete(first);
      }
      checkUpdatesInPlace(moving, inputs);
    } catch (IOException | RuntimeException e) {
      faults.add("the example does not work: " + e.getMessage());
    }
    return faults;
  }

  /**
   * An input that the example leaves alone could name the object, and no other check would tell.
   */
  private void checkThatNoInputIsOverlooked(List<String> identity, Value inputs, Value first) {
    Set<String> overlooked = new TreeSet<>();
    for (Map.Entry<String, Attribute> field : provider.block(type).fields().entrySet()) {
      String input = field.getKey();
      if (field.getValue().configurable()
          && !input.equals("id")
          && !identity.contains(input)
          && !example.path("other").has(input)
          && !unchecked.contains(input)) {
        Value edited = madeUp(field.getValue().type(), first.get(input));
        if (claimed.scopes().contains(input)
            || (edited != null && replaces(first, inputs.with(input, edited)))) {
          overlooked.add(input);
        }
      }
    }
    expect(overlooked.isEmpty(), "the example does not vary " + overlooked);
  }

  /** Returns another value for a text, a number or a switch, and otherwise null. */
  private static @Nullable Value madeUp(CtyType type, Value current) {
    if (type == CtyType.Primitive.BOOL) {
      return Value.of(!current.equals(Value.of(true)));
    }
    if (type == CtyType.Primitive.NUMBER) {
      return Value.of(77);
    }
    return type == CtyType.Primitive.STRING ? Value.of("madeup") : null;
  }

  private void checkThatItIsAnotherObject(String input, Value first) throws IOException {
    Value before = provider.read(type, first);
    expect(!before.isNull(), "a new object reads as gone");
    Value second = create(changing(input));
    expect(!first.get(input).equals(second.get(input)), "the state does not show a new " + input);
    Value secondBefore = read(second);
    delete(second);
    expect(!read(second).equals(secondBefore), "a read does not show a delete");
    expect(read(first).equals(before), "a new " + input + " is the same object");
  }

  private void checkThatItIsTheSameObject(List<String> identity, Value inputs, Value first)
      throws IOException {
    Value twinInputs = inputs;
    for (Map.Entry<String, JsonNode> other : example.path("other").properties()) {
      if (!identity.contains(other.getKey())) {
        twinInputs = twinInputs.with(other.getKey(), examples.fill(other.getValue(), Set.of()));
      }
    }
    for (String input : identity) {
      // Spelling out a default must not make another object.
      if (inputs.get(input).isNull()) {
        twinInputs = twinInputs.with(input, first.get(input));
      }
    }
    for (String input : claimed.ignoringCase()) {
      String text = ((Value.Text) inputs.get(input)).value();
      twinInputs = twinInputs.with(input, Value.of(text.toUpperCase(Locale.ROOT)));
    }
    Value twin;
    try {
      twin = create(twinInputs);
    } catch (Refusal refusal) {
      expect(!claimed.overwrites(), "a second create is refused: " + refusal.getMessage());
      // This shows that it was the first object that stood in the way.
      delete(first);
      delete(create(twinInputs));
      return;
    }
    expect(
        claimed.overwrites() != example.path("realServerRefuses").asBoolean(),
        "a second create overwrites");
    for (String input : identity) {
      expect(
          claimed.ignoringCase().contains(input) || first.get(input).equals(twin.get(input)),
          "the states differ in " + input);
    }
    Value before = read(twin);
    delete(first);
    Value after = read(twin);
    expect(!after.equals(before), "equal values are two objects");
    if (!after.isNull()) {
      delete(twin);
      expect(read(twin).equals(after), "equal values are two objects that overlap");
    }
  }

  /** Such an update may rename the object, or else write to a new one and leave the old. */
  private void checkUpdatesInPlace(Set<String> moving, Value inputs) throws IOException {
    Set<String> leaving = new TreeSet<>();
    for (String input : moving) {
      Value old = create(inputs);
      Value before = read(old);
      Value updated;
      try {
        updated = provider.apply(type, old, changing(input));
      } catch (Refusal refusal) {
        delete(old);
        continue;
      }
      Value after = read(old);
      if (!after.isNull() && after.equals(before)) {
        leaving.add(input);
        delete(old);
      } else {
        // The identity would take a resource with the earlier name for another object.
        expect(
            !after.get(input).equals(updated.get(input)), "the id outlasts a change of " + input);
      }
      if (!read(updated).isNull()) {
        delete(updated);
      }
    }
    expect(leaving.equals(claimed.forceNew()), "an update leaves the old object for " + leaving);
  }

  /** Returns the example with a second value for one input. */
  private Value changing(String input) {
    JsonNode other = example.path("other").path(input);
    if (!other.isMissingNode()) {
      return examples.inputs(type, example, Set.of()).with(input, examples.fill(other, Set.of()));
    }
    Set<String> switched =
        input.equals(IdentityExamples.REGION)
            ? Set.of(input)
            : IdentityExamples.placesIn(example.path("inputs").path(input));
    if (switched.isEmpty()) {
      throw new IllegalArgumentException("it has no second " + input);
    }
    return examples.inputs(type, example, switched);
  }

  /** A plan that fails counts as a replacement. */
  private boolean replaces(Value state, Value inputs) {
    try {
      return provider.replaces(type, state, inputs);
    } catch (IOException e) {
      return true;
    }
  }

  private Value create(Value inputs) throws IOException {
    return provider.apply(type, Value.NULL, inputs);
  }

  private void delete(Value state) throws IOException {
    provider.apply(type, state, Value.NULL);
  }

  /** Some Reads fail for an object that is gone. Every check first reads one that is there. */
  private Value read(Value state) throws IOException {
    try {
      return provider.read(type, state);
    } catch (Refusal refusal) {
      return Value.NULL;
    }
  }

  private void expect(boolean holds, String fault) {
    if (!holds) {
      faults.add(fault);
    }
  }
}
