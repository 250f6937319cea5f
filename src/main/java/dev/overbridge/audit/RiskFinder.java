package dev.overbridge.audit;

import dev.overbridge.audit.Trigger.Cause;
import dev.overbridge.identity.Identity;
import dev.overbridge.schema.Overrides;
import dev.overbridge.schema.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets one resource's triggers against its identity, and against all that deletes first. */
final class RiskFinder {
  private final PulumiSchema schema;
  private final Resource resource;
  private final UpstreamFacts upstream;
  private final Overrides rows;

  RiskFinder(PulumiSchema schema, Resource resource, UpstreamFacts upstream, Overrides rows) {
    this.schema = schema;
    this.resource = resource;
    this.upstream = upstream;
    this.rows = rows;
  }

  /**
   * Returns the risk from triggers of the given causes, or null.
   *
   * @param framework whether the resource is known to be written with the Plugin Framework
   */
  @Nullable Risk find(Set<Cause> causes, boolean framework) {
    List<Trigger> triggers = createFirstTriggers();
    triggers.removeIf(trigger -> !causes.contains(trigger.cause()));
    Identity identity =
        triggers.isEmpty() ? null : Identity.of(schema, resource, replacingInputs());
    if (identity == null) {
      return null;
    }
    triggers.removeIf(trigger -> identity.keys().contains(trigger.path().topLevel()));
    String autoName =
        identity.keys().stream().filter(upstream::isAutoNamed).findFirst().orElse(null);
    if (upstream.isSdkV2()) {
      // Either the replacement gets a fresh name, or the program sets one and the bridge deletes
      // first. A change to that name is of the second kind.
      triggers.removeIf(
          trigger ->
              trigger.cause() == Cause.UPSTREAM
                  && (autoName != null || upstream.isAutoNamed(trigger.path().topLevel())));
    }
    if (triggers.isEmpty()) {
      return null;
    }
    boolean bridgeMayDeleteFirst =
        autoName != null
            && !framework
            && triggers.stream().allMatch(trigger -> trigger.cause() == Cause.UPSTREAM);
    return new Risk(
        resource, identity, triggers, autoName, identity.confident() && !bridgeMayDeleteFirst);
  }

  private List<Trigger> createFirstTriggers() {
    List<Trigger> triggers = new ArrayList<>();
    if (rows.deleteFirst()) {
      return triggers;
    }
    for (PropertyPath path : rows.replacing()) {
      // A mark alone does not make the row idle: it may come from an override.
      if (!upstream.confirms(path)) {
        triggers.add(new Trigger(path, Cause.ROW));
      }
    }
    for (PropertyPath path : upstream.replacingInSdks()) {
      triggers.add(new Trigger(path, Cause.SDK));
    }
    for (PropertyPath path : upstream.replacing()) {
      triggers.add(new Trigger(path, Cause.UPSTREAM));
    }
    triggers.removeIf(
        trigger ->
            rows.deleteFirstOn().stream()
                .anyMatch(listed -> listed.withoutTrailingWildcards().contains(trigger.path())));
    return triggers;
  }

  private Set<String> replacingInputs() {
    Set<String> names = new HashSet<>();
    for (PropertyPath path : upstream.replacing()) {
      names.add(path.topLevel());
    }
    return names;
  }
}
