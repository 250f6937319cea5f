package dev.overbridge.guard;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.guard.GuardedProvider.Stake;
import dev.overbridge.guard.Mender.Repair;
import dev.overbridge.text.Words;
import java.util.Set;

/** Words the guard's findings. They name resources and inputs, and never a value or an id. */
final class GuardReport {
  private static final String REFRESH =
      "Run pulumi refresh, as the stack's state still has the object's earlier outputs.";

  private final Guard.Listener listener;

  GuardReport(Guard.Listener listener) {
    this.listener = listener;
  }

  void skipped(ManagedObject old, Survivor survivor, Repair repair) {
    String message =
        "The delete of "
            + which(old, survivor)
            + " was skipped, as "
            + survivor.urn()
            + " has the same remote object.";
    switch (repair.result()) {
      case FAILED ->
          send(
              old,
              GuardRules.NOT_APPLIED,
              survivor,
              message
                  + " That object does not have the "
                  + list(repair)
                  + " that the program gives it, and could not be updated.");
      case UNCONFIRMED ->
          send(
              old,
              GuardRules.UNCONFIRMED
                  .finding(
                      message
                          + " That object could not be read back, so the old resource's settings may still be in force.")
                  .withLevel(survivor.neverShowed ? Level.WARNING : Level.ERROR)
                  .withRemedy("Run pulumi up --refresh."),
              survivor);
      case WHOLE -> send(old, GuardRules.SKIPPED.finding(message), survivor);
      case UPDATED, CREATED -> {
        Finding finding =
            GuardRules.SKIPPED.finding(
                message + " That object was updated to the program's " + list(repair) + ".");
        send(old, repair.stale() ? finding.withRemedy(REFRESH) : finding, survivor);
      }
    }
  }

  void heldBack(ManagedObject old, Survivor survivor) {
    Set<String> edited = old.editsTo(survivor.object);
    String clue = edited.isEmpty() ? "" : " The two differ in " + Words.list(edited, "and") + ".";
    if (!survivor.object.hasConfigurationOf(old)) {
      clue += " Their providers have different settings, which may or may not lead to one server.";
    }
    send(
        old,
        GuardRules.LEFT_BEHIND,
        survivor,
        "The delete of "
            + which(old, survivor)
            + " was held back, as it might have erased the object of "
            + survivor.urn()
            + ". Reading from the provider did not show whether the two can be deleted separately."
            + clue
            + " The stack's state no longer lists the old resource.");
  }

  /** {@code isLikelyHit} makes it an error that the object could not be read back. */
  void mended(ManagedObject old, Survivor survivor, Repair repair, boolean isLikelyHit) {
    String delete = "The delete of " + which(old, survivor);
    String harm =
        repair.inputs().isEmpty()
            ? delete + " erased the object of " + survivor.urn()
            : delete + " changed the " + list(repair) + " of " + survivor.urn();

    switch (repair.result()) {
      case WHOLE -> {}
      case UNCONFIRMED ->
          send(
              old,
              GuardRules.UNCONFIRMED
                  .finding(
                      delete
                          + " may have erased or changed the object of "
                          + survivor.urn()
                          + ", which could not be read back.")
                  .withLevel(isLikelyHit ? Level.ERROR : Level.WARNING)
                  .withRemedy(GuardRules.UNCONFIRMED.remedy()),
              survivor);
      case FAILED ->
          send(old, GuardRules.ERASED, survivor, harm + ", and Overbridge could not restore it.");
      case UPDATED -> {
        Finding finding = GuardRules.RESTORED.finding(harm + ", and that was put right.");
        send(old, repair.stale() ? finding.withRemedy(REFRESH) : finding, survivor);
      }
      case CREATED -> {
        boolean heldNothing = survivor.object.provider().stake(survivor.object) == Stake.NOTHING;
        send(
            old,
            GuardRules.RESTORED
                .finding(harm + ", which was then created again from the program's inputs.")
                .withLevel(heldNothing ? Level.WARNING : Level.ERROR)
                .withRemedy(
                    (heldNothing
                            ? "It holds no data, so nothing is lost."
                            : "Restore any data that it held from a backup.")
                        + " Run pulumi refresh, which shows any other loss and updates the state's outputs."),
            survivor);
      }
    }
  }

  void identityIncomplete(ManagedObject old, Set<String> omitted) {
    String inputs = Words.list(omitted, "and");
    listener.found(
        GuardRules.IDENTITY_INCOMPLETE
            .finding(
                "The row's identity takes two objects for one, so it was ignored for this delete. The server has both, and they differ only in "
                    + inputs
                    + ".")
            .withRemedy("Add " + inputs + " to the row's identity.")
            .on(old.type(), null)
            .named(old.urn()),
        old);
  }

  private static String which(ManagedObject old, Survivor survivor) {
    return old.urn().equals(survivor.urn()) ? "the replaced resource" : old.urn();
  }

  private static String list(Repair repair) {
    return Words.list(repair.inputs(), "and");
  }

  private void send(ManagedObject old, Rule rule, Survivor survivor, String message) {
    send(old, rule.finding(message).withRemedy(rule.remedy()), survivor);
  }

  private void send(ManagedObject old, Finding finding, Survivor survivor) {
    ManagedObject kept = survivor.object;
    boolean identityDecides = kept.type().equals(old.type()) && kept.hasConfigurationOf(old);
    listener.found(finding.on(kept.type(), null).named(kept.urn()), identityDecides ? old : null);
  }
}
