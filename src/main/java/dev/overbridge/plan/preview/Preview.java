package dev.overbridge.plan.preview;

import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Order;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of a preview, with those of each replacement taken as one. */
final class Preview {
  /** How {@code pulumi preview} exited. That is known only if Overbridge ran it. */
  enum Ending {
    SUCCEEDED,
    FAILED,
    UNKNOWN
  }

  private static final Set<String> OPS =
      Set.of(
          "same",
          "create",
          "update",
          "delete",
          "replace",
          "create-replacement",
          "delete-replaced",
          "read",
          "read-replacement",
          "refresh",
          "discard",
          "discard-replaced",
          "remove-pending-replace",
          "import",
          "import-replacement",
          "diff");

  private final JsonValue root;
  private final List<JsonValue> entries;

  /** Where the entries stand, by operation and URN. */
  private final Map<List<String>, List<Integer>> places = new HashMap<>();

  /** The old URN of each replacement. Where an alias changes it, the delete has the old one. */
  private final Set<String> oldUrns = new HashSet<>();

  private final List<PreviewStep> steps = new ArrayList<>();
  private final List<Holder> holders = new ArrayList<>();
  private final Set<String> urns = new HashSet<>();

  private final Ending ending;

  Preview(JsonDocument document, Ending ending) {
    this.ending = ending;
    root = document.root();
    if (!root.isObject()
        || Stream.of("steps", "changeSummary", "diagnostics")
            .noneMatch(key -> root.get(key).isPresent())) {
      throw DocumentKind.PREVIEW.refusal(root);
    }
    entries = root.get("steps").elements();
    for (int i = 0; i < entries.size(); i++) {
      if (!op(i).equals("same")) {
        if (op(i).equals("replace")) {
          oldUrns.add(entries.get(i).get("oldState").get("urn").stringOr(urn(i)));
        }
        places.computeIfAbsent(List.of(op(i), urn(i)), key -> new ArrayList<>()).add(i);
      }
    }
    for (int i = 0; i < entries.size(); i++) {
      read(i);
    }
  }

  Ending ending() {
    return ending;
  }

  /** Returns the states of the objects that the stack has read with get. */
  List<StackResource> onlyRead() {
    Map<String, StackResource> read = new LinkedHashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).get("oldState").get("external").isTrue()) {
        read.putIfAbsent(urn(i), state(i, "oldState"));
      }
    }
    return List.copyOf(read.values());
  }

  List<JsonValue> diagnostics() {
    return root.get("diagnostics").elements();
  }

  /** Returns how many unchanged resources it counts and does not list. */
  long hiddenSames() {
    long listed = IntStream.range(0, entries.size()).filter(i -> op(i).equals("same")).count();
    return Math.max(0, root.get("changeSummary").get("same").longOr(0) - listed);
  }

  /** Returns whether it has a step that only {@code --show-replacement-steps} lists. */
  boolean showsReplacementSteps() {
    return places.keySet().stream().anyMatch(key -> key.get(0).matches(".*-replace(d|ment)"));
  }

  /** Returns whether it imports a resource, whose old state then comes from the server. */
  boolean imports(String urn) {
    return places.containsKey(List.of("import", urn));
  }

  /** Returns whether its summary counts changes although it lists no step. */
  boolean lacksSteps() {
    return entries.isEmpty()
        && root.get("changeSummary").entries().stream()
            .anyMatch(count -> !count.key().equals("same") && count.longOr(0) > 0);
  }

  /** Returns the first operation that is not one of the engine's, as a later release may add. */
  @Nullable JsonValue unknownOp() {
    return entries.stream()
        .map(entry -> entry.get("op"))
        .filter(op -> !OPS.contains(op.string()))
        .findFirst()
        .orElse(null);
  }

  /** Returns the steps that create, update, replace or delete. */
  List<PreviewStep> steps() {
    return steps;
  }

  /** Returns the resources that it lists and that are there at the end, in order. */
  List<Holder> holders() {
    return holders;
  }

  /** Returns the URNs, old and new, of the live resources that it says something about. */
  Set<String> urns() {
    return urns;
  }

  private void read(int at) {
    PreviewStep step = step(at);
    if (step != null) {
      steps.add(step);
    }
    Holder holder = step == null ? unchanged(at) : step.holder();
    if (holder != null) {
      holders.add(holder);
    }
    if (holder != null || (step != null && !step.isPending()) || op(at).equals("discard")) {
      urns.add(urn(at));
      urns.add(entries.get(at).get("oldState").get("urn").stringOr(urn(at)));
    }
  }

  private @Nullable Holder unchanged(int at) {
    JsonValue entry = entries.get(at);
    boolean hasOld = entry.get("oldState").isObject();
    if (!hasOld && !entry.get("newState").isObject()) {
      return null;
    }
    StackResource latest = state(at, entry.get("newState").isObject() ? "newState" : "oldState");
    return switch (op(at)) {
      case "same" -> Holder.kept(hasOld ? state(at, "oldState") : latest, latest);
      case "read" -> Holder.of(Holder.How.READS, latest);
      case "import" -> Holder.of(Holder.How.IMPORTS, latest);
      default -> null;
    };
  }

  private @Nullable PreviewStep step(int at) {
    return switch (op(at)) {
      case "create" -> creation(at);
      case "update" -> step(Action.UPDATE, at, state(at, "oldState"), Order.UNKNOWN);
      case "replace" -> replacement(at);
      case "create-replacement" -> siblings(at, "replace").isEmpty() ? replacement(at) : null;
      case "delete" ->
          siblings(at, "create").stream().anyMatch(created -> created < at)
              ? null
              : deletion(at, !siblings(at, "create").isEmpty());
      case "delete-replaced" -> isPending(at) ? deletion(at, false) : null;
      default -> null;
    };
  }

  /**
   * With --refresh, an object that is already gone shows as a delete and then a create: {@code
   * gone} marks that delete.
   */
  private PreviewStep deletion(int at, boolean gone) {
    return new PreviewStep(
        Action.DELETE, entries.get(at), state(at, "oldState"), null, Order.UNKNOWN, gone);
  }

  /**
   * Returns whether this deletes a copy that an earlier run left, and not what this one replaces.
   */
  private boolean isPending(int at) {
    JsonValue old = entries.get(at).get("oldState");
    if (!old.get("delete").isTrue()) {
      return false;
    }
    List<Integer> own =
        siblings(at, "replace").isEmpty()
            ? siblings(at, "create-replacement")
            : siblings(at, "replace");
    if (own.isEmpty()) {
      return !oldUrns.contains(urn(at));
    }
    StackResource replaced = state(own.get(0), "oldState");
    int ownDelete =
        siblings(at, "delete-replaced").stream()
            .filter(
                i -> entries.get(i).get("oldState").get("id").stringOr("").equals(replaced.id()))
            .findFirst()
            .orElse(at);
    return at != ownDelete;
  }

  private PreviewStep step(Action action, int at, @Nullable StackResource before, Order order) {
    return new PreviewStep(action, entries.get(at), before, state(at, "newState"), order, false);
  }

  /** A create and then a delete of one URN are a replacement in all but name. */
  private PreviewStep creation(int at) {
    for (int deleted : siblings(at, "delete")) {
      if (deleted > at) {
        return step(Action.REPLACE, at, state(deleted, "oldState"), Order.CREATE_FIRST);
      }
    }
    return step(Action.CREATE, at, null, Order.UNKNOWN);
  }

  private PreviewStep replacement(int at) {
    StackResource before = state(at, "oldState");
    return step(Action.REPLACE, at, before, order(at, before));
  }

  /**
   * Without --show-replacement-steps, the order still shows in the old state: {@code delete} is set
   * if the create came first, and {@code pendingReplacement} if the delete did.
   */
  private Order order(int at, StackResource before) {
    List<Integer> creates = siblings(at, "create-replacement");
    if (before.json().get("pendingReplacement").isTrue()
        && (!creates.isEmpty() || !before.awaitsDeletion())) {
      return Order.DELETE_FIRST;
    }
    if (creates.isEmpty()) {
      return before.awaitsDeletion() ? Order.CREATE_FIRST : Order.UNKNOWN;
    }
    int created = creates.get(0);
    // A second delete is that of a copy which an earlier update left behind.
    List<Integer> deletes = siblings(at, "delete-replaced");
    boolean createsFirst = created <= (deletes.size() == 1 ? deletes.get(0) : at);
    return createsFirst ? Order.CREATE_FIRST : Order.DELETE_FIRST;
  }

  /** The steps of a replacement repeat its states, so any one of them may give them. */
  private StackResource state(int at, String key) {
    return Stream.of(
            List.of(at), siblings(at, "create-replacement"), siblings(at, "delete-replaced"))
        .flatMap(List::stream)
        .map(place -> entries.get(place).get(key))
        .filter(JsonValue::isObject)
        .findFirst()
        .map(state -> StackResource.read(state, state.get("urn").stringOr(urn(at))))
        .orElseThrow(() -> entries.get(at).error("This step has no \"" + key + "\"."));
  }

  private List<Integer> siblings(int at, String op) {
    return places.getOrDefault(List.of(op, urn(at)), List.of());
  }

  private String op(int at) {
    return entries.get(at).get("op").string();
  }

  private String urn(int at) {
    return entries.get(at).get("urn").string();
  }
}
