package dev.overbridge.enforce;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.ObjectName;
import dev.overbridge.identity.Spellings;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells which deletes would hit an object that one deployment has made or kept for some resource:
 * guard.go. It remembers only resources with an {@code identity} row. Safe for several threads.
 */
public final class EraseGuard {
  /**
   * What to tell the user in place of a delete. It names no value, as an identity may be secret.
   */
  public static final String WARNING =
      "The remote object was not deleted, because this run made or kept a resource with the same identity. Only the old entry leaves the stack's state.";

  /**
   * The resource that a call is about.
   *
   * @param configuration equal for two provider instances only if their configurations are
   */
  public record Target(String urn, Row row, String configuration) {
    @Override
    public String toString() {
      return urn;
    }
  }

  /**
   * @param awaitsDiff whether it was checked once, so that the next Diff tells whether it stays
   */
  private record Holding(boolean awaitsDiff, @Nullable String object) {}

  private final Map<String, Holding> claims = new HashMap<>();
  private final Map<String, Integer> holders = new HashMap<>();

  /**
   * Notes a Check, the sign that the program still has a resource. Diff is none: a refresh calls it
   * too. The engine checks a second time when it replaces in spite of what Diff said.
   */
  public synchronized void checked(Target target) {
    claim(target, new Holding(!claims.containsKey(target.urn()), null));
  }

  /** Notes a Diff, with the answer that the engine gets. */
  public synchronized void diffed(Target target, DiffRequest request, DiffAnswer answer) {
    Holding claim = claims.get(target.urn());
    boolean replaces =
        !answer.replaces().isEmpty()
            || answer.detail().values().stream().anyMatch(PropertyDiff::replaces);
    if (claim != null && claim.awaitsDiff() && !replaces) {
      made(target, request.state(), request.oldInputs());
    }
  }

  /** Notes a Create or an Update that succeeded, and was no preview. */
  public synchronized void made(Target target, JsonNode state, JsonNode inputs) {
    claim(target, new Holding(false, identify(target, state, inputs)));
  }

  /**
   * Returns whether to answer a Delete with success and {@link #WARNING}, without passing it on.
   *
   * @param inputs missing if the engine is too old to send them
   */
  public synchronized boolean skipsDelete(Target target, JsonNode state, JsonNode inputs) {
    String object = identify(target, state, inputs);
    return object != null && holders.getOrDefault(object, 0) > 0;
  }

  private static @Nullable String identify(Target target, JsonNode state, JsonNode inputs) {
    List<PropertyPath> identity = target.row().identity();
    String name =
        identity == null
            ? null
            : ObjectName.of(identity, Spellings.of(target.row()), state, inputs).exactKey();
    return name == null
        ? null
        : JsonText.compact(List.of(Urns.type(target.urn()), target.configuration(), name));
  }

  private void claim(Target target, Holding claim) {
    if (target.row().identity() != null) {
      count(claims.put(target.urn(), claim), -1);
      count(claim, 1);
    }
  }

  private void count(@Nullable Holding claim, int change) {
    if (claim != null && claim.object() != null) {
      holders.merge(claim.object(), change, Integer::sum);
    }
  }
}
