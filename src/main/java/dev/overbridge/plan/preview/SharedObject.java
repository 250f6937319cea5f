package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.Conflict;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Holds;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A holder of the object that a delete removes, and the evidence that it is that object. */
record SharedObject(Holder holder, Clash clash, boolean sameProvider) {
  private static final Grounds SAME_ID = Grounds.observed("their ids, which are equal");

  /** What the bridge records for a resource that has no id. */
  private static final String NO_ID = "missing ID";

  /** Some providers give all objects of a type one word for an id. A server's ids have digits. */
  private static final Pattern SERIAL = Pattern.compile("(?=.*\\d).{4,}");

  /** Returns null if the holder seems to have another object. */
  static @Nullable SharedObject of(StackResource old, Holder holder, ResourceType type) {
    StackResource other = holder.resource();
    // Only its name and inputs show that a resource with another token is the old one.
    if (!old.type().equals(other.type())
        && !(old.name().equals(other.name()) && haveSameInputs(old, other))) {
      return null;
    }
    Clash clash = clash(old, holder, type);
    return clash == null
        ? null
        : new SharedObject(holder, clash, old.provider().equals(holder.provider()));
  }

  static boolean haveSameInputs(StackResource one, StackResource other) {
    return !one.inputs().isEmpty() && Values.alike(one.inputs(), other.inputs());
  }

  static boolean isSerial(String id) {
    return SERIAL.matcher(id).matches();
  }

  boolean isFirm() {
    return clash.certain() && sameProvider;
  }

  /** Returns whether the holder is the new resource of the very step that deletes the old one. */
  boolean isOwnReplacement(PreviewStep step) {
    return step.action() == Action.REPLACE && holder.resource().urn().equals(step.latest().urn());
  }

  /** Returns the inputs in which two resources are seen to differ. */
  static Set<String> edits(StackResource one, StackResource other) {
    Set<String> keys = new TreeSet<>(Values.keys(one.inputs(), other.inputs()));
    keys.removeIf(key -> Values.alike(one.inputs().path(key), other.inputs().path(key)));
    return keys;
  }

  /** Returns whether the evidence is that both have one id. */
  boolean isById() {
    return clash.grounds().equals(SAME_ID);
  }

  private static @Nullable Clash clash(StackResource old, Holder holder, ResourceType type) {
    JsonNode olds = old.inputs();
    boolean sameId = old.id().equals(holder.id()) && !old.id().isEmpty() && !old.id().equals(NO_ID);
    if (holder.how() == Holder.How.READS) {
      // The inputs of a get are only hints for the look-up.
      return sameId ? byId(old, type, true) : null;
    }
    JsonNode news = holder.resource().inputs();
    Clash clash = Clash.ofObject(type, old.id(), olds, news);
    if (holder.id().isEmpty()
        || old.id().isEmpty()
        || Clash.hasDeclaredIdentity(type.facts(olds, news))) {
      return clash;
    }
    boolean imported = holder.how() == Holder.How.IMPORTS;
    if (!sameId) {
      // An import id need not be spelled as the id is, and some links get a fresh id each time.
      return clash == null || imported ? clash : despiteIds(clash, old, holder);
    }
    if (clash != null) {
      return imported || clash.grounds().kind() == Grounds.Kind.GUESS
          ? clash.restingOn(SAME_ID, true)
          : clash;
    }
    boolean nameless = type.facts(olds, news).identity().value() == null;
    if (imported || holder.resource().json().get("importID").isPresent()) {
      return byId(old, type, nameless);
    }
    return nameless && isSerial(old.id()) && haveSameInputs(old, holder.resource())
        ? byId(old, type, false)
        : null;
  }

  private static @Nullable Clash despiteIds(Clash clash, StackResource old, Holder holder) {
    if (clash.grounds().isDeclared()) {
      return clash.certain() ? clash : null;
    }
    return clash.certain()
            && clash.holds() == Holds.ONLY_INPUTS
            && (clash.kind() == Conflict.Kind.OVERLAP || haveSameInputs(old, holder.resource()))
        ? clash.restingOn(clash.grounds(), false)
        : null;
  }

  private static Clash byId(StackResource old, ResourceType type, boolean certain) {
    return new Clash(
        type.facts(old.inputs()),
        new Conflict(
            Conflict.Kind.OBJECT, Outcome.DUPLICATE, List.of(), List.of(), old.id(), old.inputs()),
        certain,
        true,
        SAME_ID);
  }
}
