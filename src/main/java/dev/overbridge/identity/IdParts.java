package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * An id, taken apart into the inputs whose values it is made of.
 *
 * @param inputs their names, in order
 * @param rest what is left of the id without their values
 */
public record IdParts(List<String> inputs, String rest) {
  private static final Pattern BEFORE_THE_NAME = Pattern.compile("(?s).*[/:|,.]");

  public static IdParts of(String id, JsonNode values) {
    List<Map.Entry<String, JsonNode>> longestFirst = new ArrayList<>(values.properties());
    longestFirst.sort((a, b) -> b.getValue().asText().length() - a.getValue().asText().length());
    List<String> inputs = new ArrayList<>();
    String rest = id;
    for (Map.Entry<String, JsonNode> input : longestFirst) {
      String text = input.getValue().asText();
      boolean readable = !text.isEmpty() && !Values.isSecret(input.getValue());
      int at = readable && !input.getKey().equals("id") ? indexOfWhole(rest, text) : -1;
      if (at >= 0) {
        inputs.add(input.getKey());
        rest = rest.substring(0, at) + "\0" + rest.substring(at + text.length());
      }
    }
    Collections.sort(inputs);
    return new IdParts(inputs, rest);
  }

  /** Returns whether some inputs would give an object this id, or the name that it ends in. */
  public static boolean spell(JsonNode inputs, String id) {
    return of(id, inputs).isWhole() || of(lastName(id), inputs).isWhole();
  }

  /** Returns the name that an id ends in, such as {@code key} of {@code apps/key}. */
  public static String lastName(String id) {
    return BEFORE_THE_NAME.matcher(id).replaceFirst("");
  }

  /** Finds a text where it is not just a piece of a longer word. */
  private static int indexOfWhole(String id, String text) {
    for (int at = id.indexOf(text); at >= 0; at = id.indexOf(text, at + 1)) {
      if (!joinsAWord(id, at) && !joinsAWord(id, at + text.length())) {
        return at;
      }
    }
    return -1;
  }

  private static boolean joinsAWord(String id, int edge) {
    return edge > 0
        && edge < id.length()
        && Character.isLetterOrDigit(id.charAt(edge - 1))
        && Character.isLetterOrDigit(id.charAt(edge));
  }

  /** Returns whether the id is nothing but inputs and separators. */
  public boolean isWhole() {
    return !inputs.isEmpty() && rest.chars().noneMatch(Character::isLetterOrDigit);
  }
}
