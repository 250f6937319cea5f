package dev.overbridge.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Conflict.Kind;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.finding.Level;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.IdParts;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that two resources cannot stand side by side.
 *
 * @param certain false for a weak guess, or when the two are only perhaps the same
 * @param showsToTheGuard whether they will have one id or identity, if they are one object
 */
public record Clash(
    ObjectFacts facts,
    Conflict conflict,
    boolean certain,
    boolean showsToTheGuard,
    Grounds grounds) {

  /** The seven digits that end a name which the bridge made up. */
  private static final Pattern AUTO_NAME = Pattern.compile(".*[0-9a-f]{7}");

  private static final Grounds ID = Grounds.observed("the old id, which is made of those inputs");

  /** Compares inputs in the engine's form. Returns null if both can exist, as far as is known. */
  public static @Nullable Clash between(
      ResourceType type, String oldId, JsonNode olds, JsonNode news) {
    Clash object = ofObject(type, oldId, olds, news);
    if (object != null && object.certain) {
      return object;
    }
    Clash holding = ofHolding(type.facts(olds, news), oldId, olds, news);
    return holding != null && (object == null || holding.certain) ? holding : object;
  }

  /** Returns null if nothing suggests that deleting the one takes away from the other. */
  public static @Nullable Clash ofObject(
      ResourceType type, String oldId, JsonNode olds, JsonNode news) {
    ObjectFacts facts = type.facts(olds, news);
    Answer<@Nullable Identity> answer = facts.identity();
    Identity identity = answer.value();
    List<PropertyPath> inId = keysOfId(oldId, olds);
    boolean keepsId =
        !inId.isEmpty()
            && inId.stream()
                .allMatch(key -> Values.alike(Values.at(olds, key), Values.at(news, key)));
    Sameness sameness =
        identity == null || isNamedByPrefix(identity, olds) || isNamedByPrefix(identity, news)
            ? Sameness.DIFFERENT
            : identity.compare(Spellings.of(facts.rowWithBuiltInFacts()), olds, news);
    if (identity == null || sameness == Sameness.DIFFERENT) {
      // An input outside the id, such as a region, may still tell two objects apart. Only a schema
      // or a row is trusted to say that one does.
      boolean trusted = identity != null && (type.isKnown() || hasDeclaredIdentity(facts));
      Conflict conflict =
          new Conflict(Kind.OBJECT, Outcome.DUPLICATE, inId, List.of(), oldId, olds);
      return keepsId && !trusted
          ? new Clash(facts, conflict, Values.alike(olds, news), true, ID)
          : null;
    }
    if (answer.basis() == Basis.INFERENCE && differInTheId(oldId, olds, news)) {
      return null;
    }
    Kind kind = identity.sets().isEmpty() ? Kind.OBJECT : Kind.OVERLAP;
    Grounds grounds = Grounds.of(answer.basis(), identity.evidence());
    return new Clash(
        facts,
        new Conflict(kind, identity.outcome(), identity.paths(), List.of(), oldId, olds),
        sameness == Sameness.SAME && (identity.confident() || keepsId),
        hasDeclaredIdentity(facts)
            || keepsId
            || IdParts.spell(sameness == Sameness.SAME ? news : olds, oldId),
        keepsId && !grounds.isDeclared() ? ID : grounds);
  }

  /** With namePrefix in place of name, each create makes up a name of its own. */
  private static boolean isNamedByPrefix(Identity identity, JsonNode inputs) {
    return identity.paths().stream()
        .map(PropertyPath::topLevel)
        .anyMatch(
            name ->
                Values.isNull(Values.field(inputs, name))
                    && !Values.isNull(Values.field(inputs, name + "Prefix")));
  }

  /** Returns whether a type has an identity that the guard follows, whatever the ids are. */
  public static boolean hasDeclaredIdentity(ObjectFacts facts) {
    return facts.rowWithBuiltInFacts().identity() != null;
  }

  /** A guessed identity may lack an input, such as a DNS record's type, that the id shows. */
  private static boolean differInTheId(String oldId, JsonNode olds, JsonNode news) {
    for (String input : IdParts.of(oldId, olds).inputs()) {
      JsonNode after = news.path(input);
      // A small number is in an id by chance.
      if (olds.path(input).isTextual()
          && after.isTextual()
          && !Values.isOpaque(after)
          && !after.textValue().equalsIgnoreCase(olds.path(input).textValue())) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Clash ofHolding(
      ObjectFacts facts, String oldId, JsonNode olds, JsonNode news) {
    Answer<List<Claim>> answer = facts.exclusive();
    String source = answer.basis() == Basis.BUILT_IN ? facts.builtIn().source() : "its row";
    Clash found = null;
    for (Claim claim : answer.value()) {
      Sameness sameness = claim.compare(Spellings.of(facts.row()), olds, news);
      Grounds grounds = Grounds.of(answer.basis(), "its inputs, as " + claim.evidence());
      boolean declared = grounds.isDeclared();
      // A guess about a value that is not known either would be too thin to report.
      if (sameness == Sameness.SAME || (declared && sameness == Sameness.PERHAPS)) {
        Clash clash =
            new Clash(
                facts,
                new Conflict(
                    Kind.HOLDING, Outcome.DUPLICATE, claim.paths(), List.of(claim), oldId, olds),
                declared && sameness == Sameness.SAME,
                false,
                declared ? Grounds.of(answer.basis(), "exclusive in " + source) : grounds);
        found = found == null || (clash.certain && !found.certain) ? clash : found;
      }
    }
    return found;
  }

  /** Returns the inputs whose values, with separators between, make up the whole of an id. */
  public static List<PropertyPath> keysOfId(String id, JsonNode inputs) {
    IdParts parts = IdParts.of(id, inputs);
    return parts.isWhole() ? parts.inputs().stream().map(PropertyPath::of).toList() : List.of();
  }

  /** Returns whether the default that the bridge gave an input is a name that it made up. */
  public static boolean isMadeUp(ResourceType type, String key, JsonNode value) {
    return type.autonamed().contains(key) || AUTO_NAME.matcher(value.asText()).matches();
  }

  /** Returns a copy that rests on other evidence. */
  public Clash restingOn(Grounds other, boolean firm) {
    return new Clash(facts, conflict, firm, showsToTheGuard, other);
  }

  public Kind kind() {
    return conflict.kind();
  }

  /** Returns the inputs that the two agree on. */
  public List<String> keys() {
    return conflict.keys().stream().map(PropertyPath::toString).toList();
  }

  public Holds holds() {
    return facts.contents().value().holds();
  }

  public Advice advice() {
    return new Advice(facts);
  }

  /** Only an object that holds nothing but its inputs is taken for sure to be overwritten. */
  private boolean overwrites() {
    return conflict.outcome() == Outcome.LOSS && holds() == Holds.ONLY_INPUTS;
  }

  /** Says what the create and the delete do, as a clause in lower case with no full stop. */
  public String consequence() {
    return overwrites()
        ? "the create overwrites the object and the delete that follows erases it"
        : "either the create is refused, or it takes over the object and the delete that follows erases it";
  }

  /** Returns whether it does harm although the engine never deletes the old object. */
  public boolean harmsRetained() {
    return conflict.outcome() != Outcome.LOSS;
  }

  /**
   * Returns a finding's level. A retained object cannot be erased, and a refusal does it no harm.
   */
  public Level level(boolean retained, boolean fails) {
    return retained && kind() != Kind.HOLDING ? Level.NOTE : fails ? Level.ERROR : Level.WARNING;
  }

  /** Returns the verb that says how sure a finding is. */
  public String will(boolean firm) {
    return !firm ? "may" : grounds.kind() == Grounds.Kind.GUESS ? "will probably" : "will";
  }

  /** Says in one sentence what comes of creating the one and then deleting the other. */
  public String headline(boolean retained, boolean firm) {
    String will = will(firm);
    if (retained || kind() == Kind.HOLDING) {
      return "The deployment " + (retained ? "may" : will) + " fail.";
    }
    String erased =
        (kind() == Kind.OVERLAP ? "what old and new share " : "the object ") + will + " be erased.";
    return overwrites()
        ? Character.toUpperCase(erased.charAt(0)) + erased.substring(1)
        : "The deployment " + will + " fail, or " + erased;
  }

  /**
   * Says what the two share and what comes of it, to follow "the new resource". It has no values.
   */
  public String describe(boolean retained) {
    if (kind() == Kind.HOLDING) {
      return "asks for what the old one still holds: "
          + Words.list(keys(), "and")
          + ". "
          + (certain
              ? "Only one object can hold that at a time, so"
              : "If only one object can hold that at a time,")
          + " the create is refused, or takes it from the old one";
    }
    String shares =
        keys().isEmpty()
            ? "stands for an object that exists only once per account"
            : (kind() == Kind.OVERLAP ? "overlaps the old one in " : "keeps ")
                + Words.list(keys(), "and");
    String result =
        retained
            ? "either the create is refused, or it takes over the retained object"
            : consequence();
    return certain
        ? shares + ", so it is the same remote object: " + result
        : "may be the same remote object, as it seemingly " + shares + ". If so, " + result;
  }
}
