package dev.overbridge.audit;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.Effect;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.finding.Finding;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the inputs that are marked as replacing, although the probed provider updates them. */
public final class FalseMarks {

  private FalseMarks() {}

  public static List<Finding> of(Behaviour behaviour) {
    List<Finding> findings = new ArrayList<>();
    for (String token : behaviour.probed().tokens()) {
      ResourceBehaviour resource = behaviour.of(token);
      for (Map.Entry<PropertyPath, Effect> probed : resource.probed().entrySet()) {
        PropertyPath path = probed.getKey();
        if (probed.getValue() == Effect.UPDATE
            && resource.isMarked(path)
            && !resource.isMadeToReplace(path)) {
          Property input = behaviour.schema().propertyAt(resource.schema().inputs(), path);
          findings.add(finding(resource, path).at(Objects.requireNonNull(input).json().location()));
        }
      }
    }
    return findings;
  }

  private static Finding finding(ResourceBehaviour resource, PropertyPath path) {
    return AuditRules.FALSE_MARK
        .finding("The docs say that a change replaces, but the probed provider updates in place.")
        .on(resource.token(), path.toString())
        .withRemedy(AuditRules.FALSE_MARK.remedy());
  }
}
