package dev.overbridge.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PathSearch;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.List;

/** Finds the resources of a stack that a change touches. It reports URNs, and never a value. */
final class StackImpact {

  private final StackExport stack;

  StackImpact(StackExport stack) {
    this.stack = stack;
  }

  void addTo(SchemaChange change) {
    List<String> touched = new ArrayList<>();
    List<String> filledIn = new ArrayList<>();
    for (StackResource resource : candidates(change)) {
      if (touches(change, resource)) {
        touched.add(resource.urn());
        if (change.isConfirmable() && isFilledIn(change, resource)) {
          filledIn.add(resource.urn());
        }
      }
    }
    if (filledIn.isEmpty()) {
      change.touches(touched);
    } else {
      change.confirm(filledIn);
    }
  }

  private List<StackResource> candidates(SchemaChange change) {
    Member member = change.member;
    List<StackResource> all = new ArrayList<>(stack.ofType(member.oldToken()));
    if (member.isRenamed() && change.reach() != SchemaChange.Reach.OLD_TOKEN) {
      all.addAll(stack.ofType(member.token()));
    }
    // A resource that the stack only reads is never updated or replaced, and takes no inputs.
    if ((change.rule().group() != DiffRule.Group.PROGRAMS && change.rule() != DiffRule.SECRET_LOST)
        || change.reach() == SchemaChange.Reach.WHERE_UNSET) {
      all.removeIf(StackResource::isExternal);
    }
    return all;
  }

  private static boolean touches(SchemaChange change, StackResource resource) {
    PropertyPath path = change.path;
    if (path == null) {
      return resource.stateVersion() < change.belowStateVersion;
    }
    return switch (change.reach()) {
      case ALL, OLD_TOKEN -> true;
      case WHERE_SET ->
          mayBeSet(resource.inputs(), path)
              || (change.roles.contains(Role.OUTPUT) && mayBeSet(resource.outputs(), path));
      case WHERE_UNSET -> mayBeUnset(resource.programInputs(), path);
      case WHERE_STATE_LACKS ->
          mayBeUnset(resource.programInputs(), path) && mayBeUnset(resource.outputs(), path);
    };
  }

  private static boolean isFilledIn(SchemaChange change, StackResource resource) {
    PropertyPath path = change.path;
    if (path == null || ignoresChanges(resource, path)) {
      return false;
    }
    for (JsonNode value : onlyInOutputs(resource.inputs(), resource.outputs(), path)) {
      String harmless = change.harmlessValue();
      // Descriptions respell values as they do names: notifications_enabled, notificationsEnabled.
      if (harmless == null
          || !NamePairing.fold(harmless).equals(NamePairing.fold(value.asText()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayBeSet(JsonNode properties, PropertyPath path) {
    return !PathSearch.at(properties, path).stream().allMatch(Values::isNull);
  }

  /** Returns whether an object that could hold the path lacks it, or may. */
  private static boolean mayBeUnset(JsonNode properties, PropertyPath path) {
    return PathSearch.at(properties, path).stream().anyMatch(Values::isNull)
        || PathSearch.at(properties, path.prefix(path.steps().size() - 1)).stream()
            .anyMatch(Values::isOpaque);
  }

  /**
   * Returns the outputs at a path that the program cannot have set. The elements of a set come back
   * in any order, so this compares counts: more elements have a value in the outputs than in the
   * inputs.
   */
  private static List<JsonNode> onlyInOutputs(
      JsonNode inputs, JsonNode outputs, PropertyPath path) {
    // SDKv2 reads an unset input back as its type's zero value, and shows no diff for that.
    List<JsonNode> filled =
        PathSearch.at(outputs, path).stream()
            .filter(value -> !Values.isZero(value) && !Values.isOpaque(value))
            .toList();
    List<JsonNode> given =
        PathSearch.at(inputs, path).stream().filter(value -> !Values.isNull(value)).toList();
    return filled.size() > given.size() && given.stream().noneMatch(Values::isOpaque)
        ? filled
        : List.of();
  }

  private static boolean ignoresChanges(StackResource resource, PropertyPath path) {
    return resource.ignoreChanges().contains("*")
        || PropertyPath.parseAll(resource.ignoreChanges()).stream()
            .anyMatch(each -> each.withoutTrailingWildcards().contains(path));
  }
}
