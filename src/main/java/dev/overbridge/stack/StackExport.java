package dev.overbridge.stack;

import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The live resources of a stack. An entry marked {@code delete} is an old copy that awaits removal,
 * and is kept apart.
 */
public final class StackExport {
  private static final int OLDEST_VERSION = 3;
  private static final int NEWEST_VERSION = 4;

  private final Map<String, StackResource> byUrn = new LinkedHashMap<>();
  private final Map<String, List<StackResource>> byType = new HashMap<>();
  private final List<StackResource> awaitingDeletion = new ArrayList<>();

  private @Nullable Map<String, List<StackResource>> byOwner;

  private StackExport() {}

  /** Reads an export, a backend's checkpoint file, or the deployment inside either. */
  public static StackExport read(JsonDocument document) {
    JsonValue root = document.root();
    if (!isExport(root)) {
      throw DocumentKind.STACK_EXPORT.refusal(root);
    }
    JsonValue version = root.get("version");
    long number = version.longOr(OLDEST_VERSION);
    if (number < OLDEST_VERSION || number > NEWEST_VERSION) {
      throw version.error(
          "This stack export has version " + number + ", and only versions 3 and 4 can be read.");
    }
    StackExport export = new StackExport();
    for (JsonValue entry : deployment(root).get("resources").elements()) {
      StackResource resource = StackResource.read(entry);
      if (resource.awaitsDeletion()) {
        export.awaitingDeletion.add(resource);
      } else {
        export.byUrn.put(resource.urn(), resource);
      }
    }
    for (StackResource resource : export.byUrn.values()) {
      export.byType.computeIfAbsent(resource.type(), type -> new ArrayList<>()).add(resource);
    }
    return export;
  }

  /** Returns whether a value has the form of an export, and not of one resource's state. */
  public static boolean isExport(JsonValue root) {
    if (!root.isObject()) {
      return false;
    }
    if (root.get("version").kind() == JsonValue.Kind.NUMBER) {
      // A stack that was never updated has a null deployment.
      JsonValue.Kind deployment = root.get("deployment").kind();
      return deployment == JsonValue.Kind.OBJECT
          || deployment == JsonValue.Kind.NULL
          || root.get("checkpoint").isObject();
    }
    JsonValue deployment =
        root.get("latest").isObject() ? root.get("latest") : root.get("deployment");
    if (!deployment.isObject()) {
      return isDeployment(root);
    }
    JsonValue resources = deployment.get("resources");
    return isDeployment(deployment)
        || (resources.kind() == JsonValue.Kind.ARRAY && resources.elements().isEmpty());
  }

  private static boolean isDeployment(JsonValue object) {
    JsonValue resources = object.get("resources");
    if (resources.kind() != JsonValue.Kind.ARRAY) {
      return object.get("manifest").isObject() && object.get("manifest").get("magic").isPresent();
    }
    List<JsonValue> entries = resources.elements();
    return entries.isEmpty()
        ? object.get("manifest").isObject()
        : entries.get(0).isObject() && entries.get(0).get("urn").isPresent();
  }

  private static JsonValue deployment(JsonValue root) {
    JsonValue checkpoint = root.get("checkpoint").isObject() ? root.get("checkpoint") : root;
    if (checkpoint.get("latest").isObject()) {
      return checkpoint.get("latest");
    }
    return root.get("deployment").isObject() ? root.get("deployment") : root;
  }

  /** Returns the resources in the order of the file, where each follows its dependencies. */
  public List<StackResource> resources() {
    return List.copyOf(byUrn.values());
  }

  /** Returns the old copies, which the next deployment deletes. */
  public List<StackResource> awaitingDeletion() {
    return Collections.unmodifiableList(awaitingDeletion);
  }

  public @Nullable StackResource get(String urn) {
    return byUrn.get(urn);
  }

  /** Returns the resources whose option deletedWith names a URN. */
  public List<StackResource> deletedWith(String urn) {
    if (byOwner == null) {
      byOwner =
          byUrn.values().stream()
              .collect(Collectors.groupingBy(each -> each.json().get("deletedWith").stringOr("")));
    }
    return byOwner.getOrDefault(urn, List.of());
  }

  /** Returns the resources of one token. */
  public List<StackResource> ofType(String token) {
    return Collections.unmodifiableList(byType.getOrDefault(token, List.of()));
  }
}
