package dev.overbridge.plan.resource;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.finding.Finding;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.Reason;
import dev.overbridge.plan.ResourceType;
import dev.overbridge.plan.value.Difference;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.plan.value.LayoutField;
import dev.overbridge.property.ElementPairing;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Predicts upstream's plan from the schema. It cannot see what a provider's code adds or hides. */
final class Predictor {
  private static final Reason MARK =
      Reason.of("upstream", "upstream's rule, as the schema marks it");
  private static final Reason PROBED =
      Reason.of("upstream", "upstream's rule, as the probe found it");

  private final ResourceEdit edit;
  private final ResourceType type;
  private final boolean providerAsked;
  private final List<Finding> findings;
  private final Set<String> undecided = new TreeSet<>();
  private final Set<String> reordered = new TreeSet<>();

  Predictor(ResourceEdit edit, boolean providerAsked, List<Finding> findings) {
    this.providerAsked = providerAsked;
    this.edit = edit;
    this.type = edit.type();
    this.findings = findings;
  }

  /** Plans for a follow-up Diff, and drops the notes, which are not about the user's own change. */
  static Proposal planQuietly(ResourceEdit question) {
    return new Predictor(question, false, new ArrayList<>()).plan();
  }

  Proposal plan() {
    JsonNode prior = Objects.requireNonNullElse(edit.state(), Values.object());
    JsonNode planned = next(prior, edit.configuration(), type.layout(), PropertyPath.ROOT);
    List<Difference> differences = edit.differences(prior, planned);
    Map<PropertyPath, Reason> replacing = new LinkedHashMap<>();
    for (Difference difference : edit.state() == null ? List.<Difference>of() : differences) {
      Reason reason = replaces(difference);
      if (reason != null) {
        replacing.put(difference.path(), reason);
      }
    }
    if (replacing.isEmpty() && !undecided.isEmpty()) {
      note(
          undecided,
          "It is not known whether the provider replaces it for a change to ",
          ". A schema does not say so for a Plugin Framework resource, or where it depends on the value.");
    }
    if (!reordered.isEmpty()) {
      note(
          reordered,
          "Only the order changes in ",
          ", and the schema does not tell a set from a list. The plan assumes that the order of plain values does not matter, and that the order of blocks does.");
    }
    return new Proposal(differences, replacing, null, type.usesSdk(), true);
  }

  private void note(Set<String> paths, String before, String after) {
    Finding note = PlanRules.CANNOT_TELL.finding(before + Words.list(paths, "or") + after);
    findings.add(
        providerAsked
            ? note
            : note.withRemedy("Pass --provider with the Terraform provider's binary."));
  }

  /** Returns the value that a configuration is likely to leave in place of a prior one. */
  private JsonNode next(JsonNode prior, JsonNode config, Layout layout, PropertyPath path) {
    if (Values.isEmpty(config) && Values.isEmpty(prior) && layout.kind() != Layout.Kind.OBJECT) {
      return prior;
    }
    if (config.isArray()) {
      return array(prior, config, layout, path);
    }
    if (!config.isObject()) {
      return config;
    }
    ObjectNode object = Values.object();
    for (String key : Values.keys(prior, config)) {
      PropertyPath inner = path.key(key);
      JsonNode value =
          Values.isNull(config.path(key))
              ? whenUnset(prior.path(key), layout.field(key), inner)
              : layout.kind() == Layout.Kind.MAP && config.path(key).isValueNode()
                  ? config.path(key)
                  : next(prior.path(key), config.path(key), layout.at(key), inner);
      if (!value.isMissingNode()) {
        object.set(key, value);
      }
    }
    return object;
  }

  /** Upstream's defaults are not in the schema, so a plain value that no program set is kept. */
  private JsonNode whenUnset(JsonNode prior, @Nullable LayoutField field, PropertyPath path) {
    boolean neverSet = !edit.programEdits().wasSet(path);
    boolean kept =
        field == null
            ? neverSet && isComputed(path)
            : field.isComputed() || Values.isZero(prior) || (neverSet && prior.isValueNode());
    return kept ? prior : Values.NULL;
  }

  private boolean isComputed(PropertyPath path) {
    LayoutField field = type.layout().field(path.topLevel());
    return field != null && field.isComputed();
  }

  private JsonNode array(JsonNode prior, JsonNode config, Layout layout, PropertyPath path) {
    boolean byPosition = layout.kind() == Layout.Kind.LIST || !config.path(0).isObject();
    int[] partners =
        byPosition ? null : ElementPairing.of(Values.elements(config), Values.elements(prior));
    ArrayNode array = Values.array();
    for (int i = 0; i < config.size(); i++) {
      JsonNode element = config.get(i);
      JsonNode old = prior.path(partners == null ? i : partners[i]);
      array.add(
          element.isValueNode()
              ? element
              : next(old, element, layout.element(), path.eachElement()));
    }
    Layout asSet = Layout.of(Layout.Kind.SET, layout.element());
    if (layout.kind() != Layout.Kind.ARRAY
        || Values.alike(prior, array)
        || !Values.same(array, prior, asSet)) {
      return array;
    }
    // The state has a set in an order of its own, which the program never had.
    String input = path.topLevel();
    if (edit.oldInputsKnown()
        && Values.alike(edit.oldInputs().path(input), edit.newInputs().path(input))) {
      return prior;
    }
    reordered.add(edit.secrets().visiblePart(path).toString());
    return byPosition ? prior : array;
  }

  /**
   * Returns why a change replaces, or null. The field itself may replace, or a set that contains
   * it, or a field inside a block that is added or removed.
   */
  private @Nullable Reason replaces(Difference difference) {
    Layout layout = type.layout();
    PropertyPath wide = PropertyPath.ROOT;
    LayoutField last = null;
    PropertyPath lastPath = wide;
    for (PropertyPath.Step step : difference.path().steps()) {
      LayoutField field = step.kind() == PropertyPath.Kind.KEY ? layout.field(step.key()) : null;
      if (field != null && last != null && last.layout().kind() == Layout.Kind.SET) {
        Reason ofSet = verdict(lastPath, false);
        if (ofSet != null) {
          return ofSet;
        }
      }
      wide =
          field != null
              ? wide.then(step)
              : step.kind() == PropertyPath.Kind.INDEX ? wide.eachElement() : wide.eachKey();
      last = field != null ? field : last;
      lastPath = field != null ? wide : lastPath;
      layout = layout.at(step);
    }
    Reason own = last == null ? null : verdict(lastPath, true);
    if (own != null) {
      return own;
    }
    Reason gone = within(difference.before(), layout, wide);
    return gone != null ? gone : within(difference.after(), layout, wide);
  }

  private @Nullable Reason within(JsonNode value, Layout layout, PropertyPath path) {
    if (layout.kind() != Layout.Kind.OBJECT) {
      for (JsonNode element : value) {
        Reason reason =
            within(
                element, layout.element(), layout.isArray() ? path.eachElement() : path.eachKey());
        if (reason != null) {
          return reason;
        }
      }
      return null;
    }
    for (LayoutField field : layout.fields().values()) {
      JsonNode part = value.path(field.name());
      if (field.isInput() && !Values.isZero(part)) {
        Reason reason = verdict(path.key(field.name()), true);
        reason = reason != null ? reason : within(part, field.layout(), path.key(field.name()));
        if (reason != null) {
          return reason;
        }
      }
    }
    return null;
  }

  private @Nullable Reason verdict(PropertyPath path, boolean noteDoubt) {
    Answer<Effect> upstream = type.upstream(path);
    if (upstream.value() == Effect.REPLACE) {
      return upstream.basis() == Basis.PROBE ? PROBED : MARK;
    }
    if (noteDoubt && upstream.value() != Effect.UPDATE) {
      undecided.add(path.toString());
    }
    return null;
  }
}
