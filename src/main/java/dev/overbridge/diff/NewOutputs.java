package dev.overbridge.diff;

import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Shape;
import java.util.Set;

/**
 * A new output on a resource that cannot be updated. SDKv2 plans a computed list, map or block that
 * the state lacks as a change, where it passes over a string, a number or a boolean.
 */
final class NewOutputs implements FieldCheck {
  @Override
  public void added(PropertySite site, SchemaField output, boolean wasOutput) {
    if (site.role() != Role.OUTPUT
        || site.member().kind() != Member.Kind.RESOURCE
        || !site.path().isTopLevel()
        || !(output.type().isCollection()
            || site.after().schema().objectType(output.type()) != null)) {
      return;
    }
    ResourceBehaviour resource = site.after().behaviour().of(site.member().token());
    Shape inputs = resource.schema().inputs();
    if (inputs.get(output.name()) == null
        && resource.framework().value() == Framework.SDK_V2
        && allReplace(resource, inputs.properties().keySet())) {
      site.report(
              DiffRule.NEW_OUTPUT_UPDATES,
              "is new, so a state that lacks it plans an update. Every input replaces, so the"
                  + " resource has no update, and that step can fail.")
          .reach(SchemaChange.Reach.WHERE_STATE_LACKS)
          .remedy(DiffRule.NEW_OUTPUT_UPDATES.rule().remedy());
    }
  }

  private static boolean allReplace(ResourceBehaviour resource, Set<String> inputs) {
    for (String name : inputs) {
      if (!resource.upstream(PropertyPath.of(name)).value().canReplace()) {
        return false;
      }
    }
    return !inputs.isEmpty();
  }
}
