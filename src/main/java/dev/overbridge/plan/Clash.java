package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.inference.Contents;
import dev.overbridge.behaviour.inference.Identity;
import dev.overbridge.behaviour.inference.Outcome;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that two resources are one remote object.
 *
 * @param certain false for a guess, or when a value that decides is secret or unknown
 */
public record Clash(List<String> keys, boolean certain, Outcome outcome, Contents contents) {
  /** Compares inputs in the engine's form. Returns null if nothing suggests one object. */
  public static @Nullable Clash between(
      ResourceType type, String oldId, JsonNode olds, JsonNode news) {
    Identity identity = type.identity(olds, news);
    List<String> inId = keysOfId(oldId, olds);
    boolean keepsId =
        !inId.isEmpty()
            && inId.stream().allMatch(key -> Values.alike(olds.path(key), news.path(key)));
    Identity.Match match =
        identity == null ? Identity.Match.DIFFERENT : identity.compare(olds, news);
    if (identity == null || match == Identity.Match.DIFFERENT) {
      // An input outside the id, such as a region, may still tell two objects apart. Only a schema
      // is trusted to say that one does.
      return keepsId && (identity == null || !type.isKnown())
          ? new Clash(
              inId, Values.alike(olds, news), Outcome.DUPLICATE, type.contents(List.of(olds, news)))
          : null;
    }
    boolean certain = match == Identity.Match.SAME && (identity.confident() || keepsId);
    return new Clash(
        identity.keys(), certain, identity.outcome(), type.contents(List.of(olds, news)));
  }

  /** Returns the inputs whose values, with separators between, make up the whole of an id. */
  public static List<String> keysOfId(String id, JsonNode inputs) {
    List<Map.Entry<String, JsonNode>> longestFirst = new ArrayList<>(inputs.properties());
    longestFirst.sort(Comparator.comparingInt(input -> -input.getValue().asText().length()));
    List<String> keys = new ArrayList<>();
    String rest = id;
    for (Map.Entry<String, JsonNode> input : longestFirst) {
      String text = input.getValue().asText();
      int at = text.isEmpty() || Values.isSecret(input.getValue()) ? -1 : rest.indexOf(text);
      if (at >= 0 && !input.getKey().equals("id")) {
        keys.add(input.getKey());
        rest = rest.substring(0, at) + "\0" + rest.substring(at + text.length());
      }
    }
    Collections.sort(keys);
    return rest.chars().anyMatch(Character::isLetterOrDigit) ? List.of() : keys;
  }

  /** Returns whether it does harm although the engine never deletes the old object. */
  public boolean harmsRetained() {
    return outcome != Outcome.LOSS;
  }

  /**
   * Says what the two share and what comes of it, to follow "the new resource". It has no values.
   */
  public String describe(boolean retained) {
    String shares =
        keys.isEmpty()
            ? "stands for the provider's one such object"
            : "keeps " + Words.list(keys, "and");
    String result =
        retained
            ? "either the create is refused, or it takes over the retained object"
            : outcome.clause(contents.holds());
    return certain
        ? shares + ", so it is the same remote object: " + result
        : "may be the same remote object, as it seemingly " + shares + ". If so, " + result;
  }
}
