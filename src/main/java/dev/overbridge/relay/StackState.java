package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.files.Content;
import dev.overbridge.guard.Guard;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.Values;
import dev.overbridge.relay.process.StackExporter;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The resources of the stack's state, for the few deployments that need more than the providers
 * hear of. It is exported at most once with its secrets, and once without. Safe for several
 * threads.
 */
final class StackState {
  private final StackExporter exporter;

  /** By reference, which is a URN and an id, and by URN alone. */
  private final Map<String, RelayedProvider> providers = new ConcurrentHashMap<>();

  private final List<List<String>> leftovers = new ArrayList<>();
  private volatile String stackName = "";
  private @Nullable StackExport export;
  private @Nullable StackExport owners;
  private boolean hasAskedForOwners;
  private List<StackResource> unannounced = new ArrayList<>();

  StackState(StackExporter exporter) {
    this.exporter = exporter;
  }

  void isOf(String organization, String project, String stack) {
    stackName = organization.isEmpty() ? stack : String.join("/", organization, project, stack);
  }

  void configured(String urn, String id, RelayedProvider provider) {
    providers.put(urn + "::" + id, provider);
    providers.put(urn, provider);
  }

  /** Returns whether the state could be had. */
  synchronized boolean load() {
    if (export == null) {
      export = exporter.export(stackName);
      if (export != null) {
        export.awaitingDeletion().forEach(copy -> leftovers.add(List.of(copy.urn(), copy.id())));
        unannounced = new ArrayList<>(export.resources());
        unannounced.removeIf(
            resource ->
                resource.provider().isEmpty()
                    || resource.isExternal()
                    || resource.json().get("pendingReplacement").isTrue());
      }
    }
    return export != null;
  }

  /** Reads which resource is deletedWith which. That needs no secret. */
  synchronized @Nullable StackExport loadOwners() {
    if (!hasAskedForOwners) {
      hasAskedForOwners = true;
      owners = export != null ? export : exporter.exportWithoutSecrets(stackName);
    }
    return owners;
  }

  /**
   * Tells the guard of each resource whose provider is running, before the delete of {@code old}.
   */
  synchronized void announceTo(Guard guard, ManagedObject old, RelayedProvider itsProvider) {
    StackResource own = export == null ? null : export.get(old.urn());
    if (own != null && own.id().equals(old.id())) {
      // Older engines do not tell a provider which one it is.
      providers.putIfAbsent(own.provider(), itsProvider);
    }
    unannounced.removeIf(
        resource -> {
          RelayedProvider provider = providerOf(resource);
          return provider != null && guard.inState(object(resource, provider));
        });
  }

  /**
   * Returns whether a delete is that of an old copy. A copy has the URN of its live resource, and
   * may have its id too, so the delete that comes after those of all the copies is the live one's.
   */
  synchronized boolean takeLeftover(ManagedObject old) {
    return leftovers.remove(List.of(old.urn(), old.id()));
  }

  /** Returns the resources whose option deletedWith names one, as far as the state is loaded. */
  synchronized List<RelayedResource> deletedWith(String urn) {
    List<RelayedResource> found = new ArrayList<>();
    StackExport known = owners != null ? owners : export;
    for (StackResource resource :
        known == null ? List.<StackResource>of() : known.deletedWith(urn)) {
      RelayedProvider provider = providerOf(resource);
      if (provider != null && !resource.isRetainedOnDelete()) {
        found.add(
            new RelayedResource(
                resource.urn(), provider.model(), Messages.struct(resource.inputs())));
      }
    }
    return found;
  }

  private @Nullable RelayedProvider providerOf(StackResource resource) {
    return providers.getOrDefault(resource.provider(), providers.get(resource.providerUrn()));
  }

  private ManagedObject object(StackResource resource, RelayedProvider provider) {
    return new ManagedObject(
        resource.urn(),
        provider.serving(resource.urn(), values(resource, "inputs")),
        resource.id(),
        values(resource, "outputs"),
        values(resource, "inputs"),
        resource.ignoreChanges());
  }

  private static Supplier<JsonNode> values(StackResource resource, String key) {
    return () -> {
      // The document is not safe for several threads.
      synchronized (StackState.class) {
        JsonValue values = resource.json().get(key);
        return values.isObject() ? asInTheProtocol(values.tree()) : Values.object();
      }
    };
  }

  /** An export writes a secret's value as a text of JSON. */
  private static JsonNode asInTheProtocol(JsonNode value) {
    if (Values.isSecret(value) && value.has("plaintext")) {
      Content plaintext = Content.of("secret", value.get("plaintext").asText());
      return Values.secret(asInTheProtocol(JsonDocument.parse(plaintext).root().tree()));
    }
    if (value instanceof ObjectNode object) {
      object.properties().forEach(field -> field.setValue(asInTheProtocol(field.getValue())));
    } else if (value instanceof ArrayNode array) {
      IntStream.range(0, array.size()).forEach(i -> array.set(i, asInTheProtocol(array.get(i))));
    }
    return value;
  }
}
