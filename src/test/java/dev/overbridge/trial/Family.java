package dev.overbridge.trial;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The resource types of one server, from {@code src/test/resources/trial/NAME.yaml}. In a template,
 * {@code ${p}} is the prefix that keeps one deployment's objects apart from another's.
 *
 * @param scale how many times larger than usual the programs and their edits are
 * @param setup requests that prepare the server, once
 * @param scaffold requests that make, for each prefix, the objects that no program manages
 * @param refused a resource that cannot be created
 */
record Family(
    int scale,
    Map<String, Provider> providers,
    List<Object> setup,
    List<Object> scaffold,
    Declaration refused,
    Map<String, Kind> kinds) {

  /** {@code harmlessChange} gives another configuration that reaches the same objects. */
  record Provider(Map<String, Object> config, Map<String, Object> harmlessChange) {}

  record Declaration(String type, Map<String, Object> inputs) {}

  Family {
    scale = Math.max(1, scale);
  }

  static Family named(String name) throws IOException {
    return Data.fromYaml(Data.resource(name + ".yaml"), Family.class);
  }

  Kind kind(String name) {
    return Objects.requireNonNull(kinds.get(name), name);
  }

  Kind kindOf(Resource resource) {
    return kind(resource.kind());
  }

  /** Returns a resource's Terraform type. */
  String typeOf(Resource resource) {
    return Data.fill(kindOf(resource).type(), resource.choices()).toString();
  }

  Set<String> types() {
    Set<String> types = new TreeSet<>();
    for (Kind kind : kinds.values()) {
      kind.values()
          .getOrDefault("type", List.of(kind.type()))
          .forEach(type -> types.add(type.toString()));
    }
    return types;
  }

  RemoteObject objectOf(Resource resource) {
    return object(resource.kind(), resource.choices());
  }

  /** Returns the object that a resource's own lies in, if any. */
  Optional<RemoteObject> containerOf(Resource resource) {
    return Optional.ofNullable(kindOf(resource).needs())
        .map(kind -> object(kind, resource.choices()));
  }

  private RemoteObject object(String kind, Map<String, Object> choices) {
    Map<String, Object> identity = new TreeMap<>(choices);
    identity.keySet().retainAll(kind(kind).identity().keySet());
    return new RemoteObject(kind, identity);
  }

  Set<RemoteObject> objectsOf(List<Resource> program) {
    return program.stream()
        .map(this::objectOf)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  List<Resource> declarers(RemoteObject object, List<Resource> program) {
    return program.stream().filter(resource -> objectOf(resource).equals(object)).toList();
  }

  /**
   * Returns whether a program has one right result: it declares the container of each object, and
   * the resources that declare one object agree on its values.
   */
  boolean isWellDefined(List<Resource> program) {
    Set<RemoteObject> objects = objectsOf(program);
    for (Resource resource : program) {
      if (!containerOf(resource).map(objects::contains).orElse(true)) {
        return false;
      }
      for (Resource twin : declarers(objectOf(resource), program)) {
        if (!twin.equals(resource)
            && (kindOf(resource).refusesTwin() || !valuesOf(twin).equals(valuesOf(resource)))) {
          return false;
        }
      }
    }
    return true;
  }

  Map<String, Object> valuesOf(Resource resource) {
    Map<String, Object> values = new TreeMap<>(resource.choices());
    values.keySet().retainAll(kindOf(resource).values().keySet());
    return values;
  }
}
