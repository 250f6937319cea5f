package dev.overbridge.plan;

import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.RowText;
import dev.overbridge.finding.Finding;
import dev.overbridge.property.PropertyPath;
import java.util.List;

/**
 * What the erase guard can do about a delete that follows the create, or the keeping, of its
 * object.
 */
public final class GuardAdvice {
  private GuardAdvice() {}

  /**
   * Returns a finding that says whether a row may save the object, or how one could.
   *
   * @param unasked whether the engine does not ask the provider, so that only the guard can help
   */
  public static Finding add(Finding finding, ResourceType type, Clash clash, boolean unasked) {
    if (clash.kind() != Clash.Kind.OBJECT) {
      return finding;
    }
    if (type.row().identity() != null) {
      return finding.withMessage(
          finding.message()
              + " The row's identity may save the object, as the erase guard skips such a delete, but only in a provider built with the table or under overbridge run.");
    }
    List<PropertyPath> firm = type.firmIdentity();
    String row = firm == null ? RowText.identity(clash.keys()) : RowText.identity(firm);
    return unasked
        ? finding.withRemedy(
            finding.remedy()
                + " To have the provider skip such a delete, "
                + DeleteFirst.byRow(type.provider(), type.rowName(), row)
                + ", once you are sure that this names the object. An identity that lacks an input, even one that is unset here, leaves objects behind.")
        : finding;
  }
}
