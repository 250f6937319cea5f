package dev.overbridge.plan.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.inference.Identity;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.json.JsonText;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.Clash;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.value.Layout;
import dev.overbridge.property.Values;
import dev.overbridge.stack.StackResource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the deletes whose remote object a create of the same preview names again. */
final class RenamedResources {
  /** How many deletes a create is held against, of those that the index cannot tell apart. */
  private static final int MAX_TRIES = 20;

  private final Catalog catalog;

  /** The deletes by kind of resource, by the inputs that identify them, and by those values. */
  private final Map<String, Map<List<String>, Map<String, Set<PreviewStep>>>> index =
      new HashMap<>();

  private final Map<String, Set<PreviewStep>> byKind = new HashMap<>();
  private final Map<String, Set<PreviewStep>> byAllInputs = new HashMap<>();
  private final Set<PreviewStep> taken = Collections.newSetFromMap(new IdentityHashMap<>());

  RenamedResources(List<PreviewStep> steps, Catalog catalog) {
    this.catalog = catalog;
    // A preview that refreshes shows an object that is gone as deleted, and then creates it again.
    Set<String> created =
        steps.stream()
            .filter(step -> step.action() == Action.CREATE)
            .map(step -> step.latest().urn())
            .collect(Collectors.toSet());
    for (PreviewStep step : steps) {
      if (step.action() == Action.DELETE
          && step.isRemote()
          && !step.old().awaitsDeletion()
          && !created.contains(step.old().urn())) {
        StackResource old = step.old();
        Identity identity = catalog.type(old.type()).identity(old.inputs(), old.inputs());
        if (identity != null) {
          index(step, identity.keys());
        }
        List<String> inId = Clash.keysOfId(old.id(), old.inputs());
        if (!inId.isEmpty()) {
          index(step, inId);
        }
        byKind.computeIfAbsent(kind(old), kind -> new LinkedHashSet<>()).add(step);
        byAllInputs.computeIfAbsent(allInputs(old), same -> new LinkedHashSet<>()).add(step);
      }
    }
  }

  private void index(PreviewStep delete, List<String> keys) {
    index
        .computeIfAbsent(kind(delete.old()), kind -> new LinkedHashMap<>())
        .computeIfAbsent(keys, same -> new HashMap<>())
        .computeIfAbsent(values(delete.old(), keys), same -> new LinkedHashSet<>())
        .add(delete);
  }

  /** The package and the type's name, which stay when a resource moves to another module. */
  private static String kind(StackResource resource) {
    String token = resource.type();
    return token.substring(0, token.indexOf(':') + 1) + token.substring(token.lastIndexOf(':') + 1);
  }

  private static String values(StackResource resource, List<String> keys) {
    StringBuilder text = new StringBuilder();
    for (String key : keys) {
      JsonNode value = resource.inputs().path(key);
      text.append(
              Values.isEmpty(value)
                  ? ""
                  : value.isValueNode() ? value.asText() : Values.canonical(value, Layout.ANY))
          .append('\0');
    }
    return text.toString();
  }

  private static String allInputs(StackResource resource) {
    return resource.type() + Values.canonical(resource.inputs(), Layout.ANY);
  }

  /** Returns the finding on a create, or null. Each delete is matched once. */
  @Nullable Finding check(PreviewStep create) {
    StackResource created = create.latest();
    if (!create.isRemote() || !byKind.containsKey(kind(created))) {
      return null;
    }
    List<Set<PreviewStep>> candidates = new ArrayList<>();
    index
        .getOrDefault(kind(created), Map.of())
        .forEach((keys, byValues) -> candidates.add(byValues.get(values(created, keys))));
    if (Values.holds(
        created.inputs(), value -> Values.isUnknown(value) || Values.isSecret(value))) {
      candidates.add(byKind.get(kind(created)));
    }
    for (Set<PreviewStep> deletes : candidates) {
      for (PreviewStep delete : untaken(deletes)) {
        StackResource old = delete.old();
        Clash clash =
            Clash.between(catalog.type(created.type()), old.id(), old.inputs(), created.inputs());
        if (clash != null
            && isOfOneType(old, created)
            && (!old.isRetainedOnDelete() || clash.harmsRetained())) {
          boolean certain = clash.certain() && old.provider().equals(created.provider());
          // A guess that the index did not make must not keep a surer match from its delete.
          if (deletes != byKind.get(kind(created))) {
            taken.add(delete);
          }
          return finding(old, created, clash.describe(old.isRetainedOnDelete()))
              .withLevel(certain ? Level.ERROR : Level.WARNING);
        }
      }
    }
    for (PreviewStep delete : untaken(byAllInputs.get(allInputs(created)))) {
      if (!delete.old().isRetainedOnDelete() && !created.inputs().isEmpty()) {
        taken.add(delete);
        return finding(
            delete.old(),
            created,
            "has the very same inputs. Nothing says whether both can exist at once, but the old object is lost either way");
      }
    }
    return null;
  }

  /** Two modules may each have a type of one name. Only a legacy copy is the same type. */
  private boolean isOfOneType(StackResource old, StackResource created) {
    return old.type().equals(created.type())
        || (old.name().equals(created.name()) && Values.alike(old.inputs(), created.inputs()));
  }

  private List<PreviewStep> untaken(@Nullable Set<PreviewStep> deletes) {
    List<PreviewStep> some = new ArrayList<>();
    Iterator<PreviewStep> all = deletes == null ? Collections.emptyIterator() : deletes.iterator();
    while (all.hasNext() && some.size() < MAX_TRIES) {
      PreviewStep delete = all.next();
      if (taken.contains(delete)) {
        all.remove();
      } else {
        some.add(delete);
      }
    }
    return some;
  }

  private static Finding finding(StackResource old, StackResource created, String evidence) {
    String providers =
        old.provider().equals(created.provider())
            ? ""
            : " The provider differs too, and the preview does not show whether both reach the same account.";
    return PlanRules.RENAME
        .finding(
            "It is created and then "
                + old.name()
                + " is deleted. The new resource "
                + evidence
                + "."
                + providers)
        .withRemedy(
            "If it was renamed or moved, set the resource option aliases: ["
                + JsonText.compact(old.urn())
                + "]. deleteBeforeReplace cannot help, as this is no replacement.")
        .withDetail("alias", old.urn());
  }
}
