package dev.overbridge.advice;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Outcome;
import dev.overbridge.property.PropertyPath;
import java.util.List;

/**
 * How an old object and a new one are in each other's way.
 *
 * @param keys the inputs that seem to name both, which is a guess about what clashes, and no
 *     identity
 * @param claims what both want, and only one can hold
 * @param id the old object's, or empty if there is only a schema to go by
 * @param inputs the old object's
 */
public record Conflict(
    Kind kind,
    Outcome outcome,
    List<PropertyPath> keys,
    List<Claim> claims,
    String id,
    JsonNode inputs) {

  /** What the two have in common. */
  public enum Kind {
    /** They are one remote object. */
    OBJECT,
    /** They act on lists that share an element, as two grants may. */
    OVERLAP,
    /** They are two objects, and both claim what only one can hold. */
    HOLDING
  }

  /** Returns the conflict of two resources that turned out to be one object, or may be. */
  public static Conflict ofOneObject(String id, JsonNode inputs) {
    return new Conflict(Kind.OBJECT, Outcome.LOSS, List.of(), List.of(), id, inputs);
  }
}
