package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that one resource has for an identity: identity.go. */
public final class ObjectName {
  private final List<NamePart> parts;

  private ObjectName(List<NamePart> parts) {
    this.parts = parts;
  }

  /** Reads a name from inputs as the engine writes them, with its secrets and unknowns. */
  public static ObjectName of(List<PropertyPath> identity, Spellings spellings, JsonNode inputs) {
    return of(identity, spellings, Values.NULL, inputs);
  }

  /**
   * Reads a name from the state, which has the server's spelling and the names that it chose, and
   * from the inputs where the state has nothing. The id is not used, as it need not name the
   * object.
   *
   * @param inputs null or missing if the engine did not send them
   */
  public static ObjectName of(
      List<PropertyPath> identity, Spellings spellings, JsonNode state, JsonNode inputs) {
    JsonNode fallback = Values.isNull(inputs) ? Values.UNKNOWN : inputs;
    List<NamePart> parts = new ArrayList<>();
    for (PropertyPath path : identity) {
      NamePart inState = new NamePart(state, path, spellings);
      parts.add(inState.isUnset() ? new NamePart(fallback, path, spellings) : inState);
    }
    return new ObjectName(parts);
  }

  /** Compares two names of one identity. */
  public Sameness compare(ObjectName other) {
    Sameness sameness = isLeftToTheServer() ? Sameness.PERHAPS : Sameness.SAME;
    for (int i = 0; i < parts.size(); i++) {
      sameness = sameness.and(parts.get(i).equalTo(other.parts.get(i)));
    }
    return sameness;
  }

  private boolean isLeftToTheServer() {
    return !parts.isEmpty() && parts.stream().allMatch(NamePart::isUnset);
  }

  /**
   * Returns a text that two names share exactly when they are {@link Sameness#SAME}, or null if
   * this one is the same as none. It is for an index in memory, and spells out secrets.
   */
  public @Nullable String exactKey() {
    return isLeftToTheServer() || parts.stream().anyMatch(NamePart::isHidden)
        ? null
        : JsonText.compact(parts.stream().map(NamePart::written).toList());
  }

  /**
   * Returns a text that two names share when they are the same or perhaps the same, unless a value
   * is hidden in only one of them. It spells out secrets too.
   */
  public String looseKey() {
    return JsonText.compact(
        parts.stream().map(part -> part.isHidden() ? "?" : part.looseMembers()).toList());
  }
}
