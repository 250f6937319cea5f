package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the words in a resource type's names and descriptions suggest. Every answer is a guess, and
 * ranks below any other evidence.
 */
public interface Inference {
  /** Infers from a schema, given the top-level inputs that upstream is known to replace on. */
  static Inference of(PulumiSchema schema, Resource resource, Set<String> replacing) {
    return new WordInference(new SchemaOutline(schema, resource, replacing));
  }

  /** Infers from a token and any sets of the engine's values alone. */
  static Inference of(String token, List<JsonNode> samples) {
    return new WordInference(new SampleOutline(token, samples));
  }

  /**
   * Returns the words that end the name of a resource that stores data, for the Go file's guess.
   */
  static List<String> storeWords() {
    return List.copyOf(Words.STORES.entries());
  }

  /** Returns what two resources that clash agree on, or null if nothing suggests a clash. */
  @Nullable Identity identity();

  /** Returns what only one object can hold at a time. */
  List<Claim> claims();

  Contents contents();

  /** Returns whether it is an attachment, a grant or a membership. */
  boolean isTie();

  /**
   * Returns an identity's keys with the inputs that say where the object lives, or null unless that
   * is every input that names the object, and no value.
   *
   * @param declared whether the provider gave the keys
   */
  @Nullable List<PropertyPath> completeIdentity(Identity identity, boolean declared);

  /** Returns the same from an id that the provider gave an object with these inputs, or null. */
  @Nullable List<PropertyPath> completeIdentity(String id, JsonNode inputs);
}
