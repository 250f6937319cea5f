package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.List;
import java.util.Set;

/**
 * What a resource's remote object holds.
 *
 * @param evidence what this rests on, as a noun phrase; empty if nothing is known
 */
public record Contents(Holds holds, String evidence) {
  public static final Contents UNKNOWN = new Contents(Holds.UNKNOWN, "");

  /** Returns what a row's {@code holdsData} declares. */
  public static Contents declared(boolean holdsData) {
    return new Contents(holdsData ? Holds.DATA : Holds.ONLY_INPUTS, "holdsData in its row");
  }

  /** Infers from a schema, given the top-level inputs that upstream is known to replace on. */
  public static Contents of(PulumiSchema schema, Resource resource, Set<String> replacing) {
    return ContentClues.read(ResourceOutline.of(schema, resource, replacing));
  }

  /** Infers from a token and any sets of the engine's values alone. */
  public static Contents withoutSchema(String token, List<JsonNode> values) {
    return ContentClues.read(ResourceOutline.of(token, values));
  }
}
