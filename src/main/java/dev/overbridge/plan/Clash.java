package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.enforce.Spellings;
import dev.overbridge.finding.Level;
import dev.overbridge.inference.Claim;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.inference.Identity;
import dev.overbridge.inference.Outcome;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that two resources cannot stand side by side.
 *
 * @param keys the inputs that they agree on
 * @param entry those to advise as an entry of {@code exclusive}
 * @param certain false for a weak guess, or when a value that decides is secret or unknown
 */
public record Clash(
    Kind kind,
    List<String> keys,
    List<String> entry,
    boolean certain,
    Outcome outcome,
    Contents contents,
    Grounds grounds) {

  /** What the two have in common. */
  public enum Kind {
    /** They are one remote object. */
    OBJECT,
    /** They act on lists that share an element, as two grants may. */
    OVERLAP,
    /** They are two objects, and both claim what only one can hold. */
    HOLDING
  }

  /** The seven digits that end a name which the bridge made up. */
  private static final Pattern AUTO_NAME = Pattern.compile(".*[0-9a-f]{7}");

  private static final Grounds ID = Grounds.observed("the old id, which is made of those inputs");

  /** Makes a clash whose keys can all stand in an entry. */
  public Clash(
      Kind kind,
      List<String> keys,
      boolean certain,
      Outcome outcome,
      Contents contents,
      Grounds grounds) {
    this(kind, keys, keys, certain, outcome, contents, grounds);
  }

  /** Compares inputs in the engine's form. Returns null if both can exist, as far as is known. */
  public static @Nullable Clash between(
      ResourceType type, String oldId, JsonNode olds, JsonNode news) {
    Clash object = ofObject(type, oldId, olds, news);
    if (object != null && object.certain) {
      return object;
    }
    Clash holding = ofHolding(type, olds, news);
    return holding != null && (object == null || holding.certain) ? holding : object;
  }

  /** Returns null if nothing suggests that deleting the one takes away from the other. */
  public static @Nullable Clash ofObject(
      ResourceType type, String oldId, JsonNode olds, JsonNode news) {
    Answer<@Nullable Identity> answer = type.identity(olds, news);
    Identity identity = answer.value();
    List<String> inId = keysOfId(oldId, olds);
    boolean keepsId =
        !inId.isEmpty()
            && inId.stream().allMatch(key -> Values.alike(olds.path(key), news.path(key)));
    Spellings spellings = Spellings.of(type.row());
    Identity.Match match =
        identity == null
            ? Identity.Match.DIFFERENT
            : identity.compare(spellings.canonical(olds), spellings.canonical(news));
    if (identity == null || match == Identity.Match.DIFFERENT) {
      // An input outside the id, such as a region, may still tell two objects apart. Only a schema
      // is trusted to say that one does.
      return keepsId && (identity == null || !type.isKnown())
          ? new Clash(
              Kind.OBJECT,
              inId,
              Values.alike(olds, news),
              Outcome.DUPLICATE,
              type.contents(olds, news).value(),
              ID)
          : null;
    }
    Grounds grounds = Grounds.of(answer.basis(), identity.evidence());
    return new Clash(
        identity.sets().isEmpty() ? Kind.OBJECT : Kind.OVERLAP,
        Stream.concat(identity.keys().stream(), identity.sets().stream()).distinct().toList(),
        match == Identity.Match.SAME && (identity.confident() || keepsId),
        identity.outcome(),
        type.contents(olds, news).value(),
        keepsId && !grounds.isDeclared() ? ID : grounds);
  }

  private static @Nullable Clash ofHolding(ResourceType type, JsonNode olds, JsonNode news) {
    Answer<List<Claim>> answer = type.exclusive(olds, news);
    Clash found = null;
    for (Claim claim : answer.value()) {
      Identity.Match match = claim.compare(olds, news);
      Grounds grounds = Grounds.of(answer.basis(), "its inputs, as " + claim.evidence());
      boolean declared = grounds.isDeclared();
      // A guess about a value that is not known either would be too thin to report.
      if (match == Identity.Match.SAME || (declared && match == Identity.Match.POSSIBLY_SAME)) {
        Clash clash =
            new Clash(
                Kind.HOLDING,
                claim.paths().stream().map(PropertyPath::toString).toList(),
                claim.entry(type.requiredInputs()).stream().map(PropertyPath::toString).toList(),
                declared && match == Identity.Match.SAME,
                Outcome.DUPLICATE,
                type.contents(olds, news).value(),
                declared ? Grounds.of(answer.basis(), "exclusive in its row") : grounds);
        found = found == null || (clash.certain && !found.certain) ? clash : found;
      }
    }
    return found;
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

  /** Returns whether the default that the bridge gave an input is a name that it made up. */
  public static boolean isMadeUp(ResourceType type, String key, JsonNode value) {
    return type.autonamed().contains(key) || AUTO_NAME.matcher(value.asText()).matches();
  }

  /** Returns a copy that rests on other evidence. */
  public Clash restingOn(Grounds other, boolean firm) {
    return new Clash(kind, keys, entry, firm, outcome, contents, other);
  }

  /** Returns whether it does harm although the engine never deletes the old object. */
  public boolean harmsRetained() {
    return outcome != Outcome.LOSS;
  }

  /**
   * Returns a finding's level. A retained object cannot be erased, and a refusal does it no harm.
   */
  public Level level(boolean retained, boolean firm) {
    return retained && kind != Kind.HOLDING ? Level.NOTE : firm ? Level.ERROR : Level.WARNING;
  }

  /** Returns the verb that says how sure a finding is. */
  public String will(boolean firm) {
    return !firm ? "may" : grounds.kind() == Grounds.Kind.GUESS ? "will probably" : "will";
  }

  /** Says in one sentence what comes of creating the one and then deleting the other. */
  public String headline(boolean retained, boolean firm) {
    String will = will(firm);
    if (retained || kind == Kind.HOLDING) {
      return "The deployment " + (retained ? "may" : will) + " fail.";
    }
    String erased =
        (kind == Kind.OVERLAP ? "what old and new share " : "the object ") + will + " be erased.";
    return outcome == Outcome.LOSS && contents.holds() == Holds.ONLY_INPUTS
        ? Character.toUpperCase(erased.charAt(0)) + erased.substring(1)
        : "The deployment " + will + " fail, or " + erased;
  }

  /**
   * Says what the two share and what comes of it, to follow "the new resource". It has no values.
   */
  public String describe(boolean retained) {
    if (kind == Kind.HOLDING) {
      return "claims what the old one still holds through "
          + Words.list(keys, "and")
          + ". "
          + (certain
              ? "Only one object can hold that at a time, so"
              : "If only one object can hold that at a time,")
          + " the create is refused, or takes it from the old one";
    }
    String shares =
        keys.isEmpty()
            ? "stands for the provider's one such object"
            : (kind == Kind.OVERLAP ? "overlaps the old one in " : "keeps ")
                + Words.list(keys, "and");
    String result =
        retained
            ? "either the create is refused, or it takes over the retained object"
            : outcome.clause(contents.holds());
    return certain
        ? shares + ", so it is the same remote object: " + result
        : "may be the same remote object, as it seemingly " + shares + ". If so, " + result;
  }
}
