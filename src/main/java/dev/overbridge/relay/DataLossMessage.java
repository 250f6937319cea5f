package dev.overbridge.relay;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.finding.Finding;
import dev.overbridge.inference.Contents;
import dev.overbridge.table.DataRule;
import dev.overbridge.text.Words;

/** Words the finding for a delete that would destroy data. It names inputs, and never a value. */
final class DataLossMessage {
  private DataLossMessage() {}

  static Finding of(ComingDelete delete, Answer<Contents> contents) {
    boolean isGuess = contents.basis() == Basis.INFERENCE;
    String urn = delete.resource().urn();
    String message =
        urn
            + (isGuess ? " seems to hold data" : " holds data")
            + ", going by "
            + contents.value().evidence()
            + ". "
            + cause(delete);
    String remedy =
        wayToKeep(delete)
            + (isGuess ? " If it holds none, give it a row with holdsData: false." : "")
            + " If the data can be lost, run again with overbridge run --allow '"
            + urn.replace("'", "'\\''")
            + "'."
            + (contents.basis() == Basis.BUILT_IN
                ? " If none of your resources of this type holds data, give the type a row with holdsData: false, which outranks the built-in one."
                : "");
    return DataRule.DESTROYS_DATA
        .finding(message)
        .on(delete.resource().type(), null)
        .named(urn)
        .withRemedy(remedy)
        .withDetail("basis", isGuess ? "guess" : "declaration");
  }

  static Finding afterTheFact(RelayedResource deleted, String creator) {
    return DataRule.DESTROYS_DATA
        .finding(
            "The object of "
                + deleted.urn()
                + " was deleted first, and then made again, empty, for "
                + creator
                + ". It seemed to hold data, going by "
                + deleted.contents().value().evidence()
                + ".")
        .on(deleted.type(), null)
        .named(deleted.urn())
        .withRemedy(
            "Restore the data from a backup. To be stopped before such a delete, give the type a row with holdsData: true.")
        .withDetail("basis", "guess");
  }

  private static String cause(ComingDelete delete) {
    String culprits = delete.culprits().isEmpty() ? "" : Words.list(delete.culprits(), "and");
    return switch (delete.cause()) {
      case REPLACED ->
          (culprits.isEmpty() ? "It is to be replaced" : "A change to " + culprits + " replaces it")
              + (delete.byRow() ? " under its row in the table" : "")
              + ", which deletes the old object and copies nothing to the new one.";
      case SUPERSEDED -> "It has been replaced, and the old object is to be deleted.";
      case TAKEN_ALONG ->
          "It depends on "
              + (culprits.isEmpty() ? "a resource" : culprits)
              + ", which is deleted before its replacement is created. Pulumi then deletes this resource too."
              + (delete.byRow() ? " A row in the table causes that." : "");
      case DELETED_WITH -> "Its option deletedWith names " + culprits + ", which is to be deleted.";
      case REMOVED -> "The program no longer has it, so it is to be deleted.";
    };
  }

  private static String wayToKeep(ComingDelete delete) {
    return switch (delete.cause()) {
      case REPLACED, DELETED_WITH ->
          "To keep the data, undo the change, or add a second resource and move the data to it.";
      case SUPERSEDED ->
          "The old object stays in the state as a pending delete, which plain pulumi up would carry out. Move the data, or take the old entry out of the state with pulumi state delete, which asks which entry you mean.";
      case TAKEN_ALONG ->
          "To keep the data, undo the change"
              + (delete.byRow() ? " or take out the row." : ".")
              + " Or, before the change, deploy a program in which this resource uses none of the other's outputs and names it only in dependsOn.";
      case REMOVED ->
          "If it was renamed, give the new resource an alias. To keep the object and stop managing it, use pulumi state delete.";
    };
  }
}
