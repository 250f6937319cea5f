package dev.overbridge.patch;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.RecordedProbe;
import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.Shape;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Decides which properties a resource's rows mark, and says why a path gets no mark. */
final class MarkPlanner {
  private final PulumiSchema schema;
  private final Behaviour behaviour;
  private final List<Finding> findings = new ArrayList<>();
  private final SharedTypes sharedTypes;

  MarkPlanner(Behaviour behaviour, SharedTypes sharedTypes) {
    this.sharedTypes = sharedTypes;
    this.schema = behaviour.schema();
    this.behaviour = behaviour;
  }

  List<Finding> findings() {
    return findings;
  }

  /** Returns the marks that the table's rows call for. */
  List<Setting> forRows(Resource resource) {
    List<Setting> placements = new ArrayList<>();
    Row row = behaviour.rows().of(resource.token());
    for (Directive directive : markable(row, RowKey.FORCE_NEW)) {
      plan(resource, directive.path(), Mark.WILL_REPLACE_ON_CHANGES, directive, placements);
    }
    for (Directive directive : markable(row, RowKey.REPLACE_ON_CHANGES)) {
      PropertyPath path = directive.path();
      PropertyPath computed = ComputedInputs.under(behaviour.of(resource.token()), path);
      if (computed != null) {
        note(
            PatchRules.COMPUTED_REPLACE_ON_CHANGES,
            "replaceOnChanges is left out of the schema here, as it could make every edit replace. The provider fills in "
                + computed
                + " when a program leaves it out, and a resource on the Plugin Framework then reports it as changed at any edit. The provider still obeys the row, through the Go file.",
            resource,
            directive);
        continue;
      }
      int before = placements.size();
      plan(resource, path, Mark.REPLACE_ON_CHANGES, directive, placements);
      if (placements.size() > before && !path.isTopLevel()) {
        note(
            PatchRules.NESTED_REPLACE_ON_CHANGES,
            "The SDKs compare a nested replaceOnChanges path by its position, so the resource may be"
                + " replaced though no value changed. forceNew would compare the values.",
            resource,
            directive);
      }
    }
    return placements;
  }

  /**
   * Leaves out directives with a selector or a condition, as a mark says that every change
   * replaces.
   */
  private static List<Directive> markable(Row row, RowKey key) {
    List<Directive> directives = new ArrayList<>();
    for (Directive directive : row.of(key)) {
      if (!directive.isNarrowed()) {
        directives.add(directive);
      }
    }
    return directives;
  }

  /** Returns the marks that the probe calls for. */
  List<Setting> forProbe(Resource resource) {
    List<Setting> placements = new ArrayList<>();
    for (PropertyPath path : RecordedProbe.replacing(behaviour.of(resource.token()))) {
      plan(resource, path, Mark.WILL_REPLACE_ON_CHANGES, null, placements);
    }
    return placements;
  }

  private void plan(
      Resource resource,
      PropertyPath path,
      Mark mark,
      @Nullable Directive directive,
      List<Setting> placements) {
    boolean onOutputs = mark == Mark.REPLACE_ON_CHANGES;
    Shape root = onOutputs ? resource.outputs() : resource.inputs();
    Property property = schema.propertyAt(root, path);
    if (property == null) {
      String cause =
          root.get(path.topLevel()) == null
              ? "The schema cannot show this row: the SDKs read replaceOnChanges from outputs, and this input has no output of its name."
              : "The schema cannot show this row, as it has no property for exactly this path."
                  + keyOrField(root, path);
      note(
          PatchRules.UNMARKABLE_PATH,
          cause + " The provider still obeys it, through the Go file.",
          resource,
          directive);
      return;
    }
    TypeReach.Use other = otherUse(property, mark);
    if (other != null) {
      note(
          PatchRules.SHARED_TYPE,
          SharedTypes.refusal(property, other)
              + " The provider still obeys it, through the Go file.",
          resource,
          directive);
      return;
    }
    placements.add(Setting.mark(property, mark));
    Property state = onOutputs ? null : schema.propertyAt(resource.stateInputs(), path);
    if (state != null && !state.equals(property) && otherUse(state, mark) == null) {
      placements.add(Setting.mark(state, mark));
    }
  }

  /**
   * Returns a hint for someone who wrote {@code rules.port} for {@code rules.*.port}. The short
   * form works for a list, but in a map it names the key "port".
   */
  private String keyOrField(Shape root, PropertyPath path) {
    int last = path.steps().size() - 1;
    String key = path.steps().get(last).key();
    PropertyPath field = path.prefix(last).eachKey().key(BridgeNaming.camelCase(key));
    return schema.propertyAt(root, field) == null
        ? ""
        : " It names the map's key "
            + key
            + ": for that field of every value, write "
            + field
            + ".";
  }

  /** Returns a use of the property's type that has no row, or null. */
  private TypeReach.@Nullable Use otherUse(Property property, Mark mark) {
    if (property.ownerType() == null || behaviour.records().isOwn(property, mark)) {
      return null;
    }
    // SDK generators look for replaceOnChanges through the outputs.
    return sharedTypes.otherUse(
        property,
        Setting.mark(property, mark),
        mark == Mark.REPLACE_ON_CHANGES,
        (token, path) -> wants(token, path, mark));
  }

  private boolean wants(String token, PropertyPath path, Mark mark) {
    boolean onOutputs = mark == Mark.REPLACE_ON_CHANGES;
    if (!onOutputs && behaviour.probed().of(token).get(path) == Effect.REPLACE) {
      return true;
    }
    if (onOutputs && ComputedInputs.under(behaviour.of(token), path) != null) {
      return false;
    }
    SortedSet<PropertyPath> rows =
        Directive.paths(
            markable(
                behaviour.rows().of(token),
                onOutputs ? RowKey.REPLACE_ON_CHANGES : RowKey.FORCE_NEW));
    // A row for a collection's elements marks the collection.
    return rows.contains(path)
        || rows.contains(path.eachElement())
        || rows.contains(path.eachKey());
  }

  private void note(Rule rule, String message, Resource resource, @Nullable Directive directive) {
    if (directive != null) {
      Location location = directive.location();
      findings.add(
          rule.finding(message)
              .on(resource.token(), String.valueOf(directive.path()))
              .at(location));
    }
  }
}
