package dev.overbridge.audit;

import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.behaviour.Trigger.Cause;
import dev.overbridge.behaviour.inference.Identity;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sets one resource's triggers against its identity, and against all that deletes first. */
final class RiskFinder {

  private RiskFinder() {}

  /** Returns the risk from triggers of the given causes, or null. */
  static @Nullable Risk find(ResourceBehaviour resource, Set<Cause> causes) {
    Row row = resource.row();
    List<Trigger> triggers = row.deletesFirst() ? new ArrayList<>() : resource.triggers();
    triggers.removeIf(
        trigger ->
            !causes.contains(trigger.cause())
                || row.covering(RowKey.DELETE_BEFORE_REPLACE, trigger.path()) != null);
    Identity identity = triggers.isEmpty() ? null : resource.identity().value();
    if (identity == null) {
      return null;
    }
    triggers.removeIf(trigger -> identity.keys().contains(trigger.path().topLevel()));
    Set<String> autoNamed = resource.autoNamed().value();
    String autoName = identity.keys().stream().filter(autoNamed::contains).findFirst().orElse(null);
    Framework framework = resource.framework().value();
    if (framework == Framework.SDK_V2) {
      // Either the replacement gets a fresh name, or the program sets one and the bridge deletes
      // first. A change to that name is of the second kind.
      triggers.removeIf(
          trigger ->
              trigger.cause() == Cause.UPSTREAM
                  && (autoName != null || autoNamed.contains(trigger.path().topLevel())));
    }
    if (triggers.isEmpty()) {
      return null;
    }
    boolean bridgeMayDeleteFirst =
        autoName != null
            && framework != Framework.PLUGIN_FRAMEWORK
            && triggers.stream().allMatch(trigger -> trigger.cause() == Cause.UPSTREAM);
    return new Risk(
        resource.schema(),
        identity,
        resource.contents().value(),
        triggers,
        autoName,
        identity.confident() && !bridgeMayDeleteFirst);
  }
}
