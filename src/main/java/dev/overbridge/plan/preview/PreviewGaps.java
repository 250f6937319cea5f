package dev.overbridge.plan.preview;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonText;
import dev.overbridge.json.JsonValue;
import dev.overbridge.plan.Action;
import dev.overbridge.plan.Grounds;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reports why a preview cannot be fully checked: it failed, lacks steps, or does not fit the
 * export. Its diagnostics may quote secrets, so none is shown.
 */
final class PreviewGaps {
  private static final Pattern COLOUR = Pattern.compile("\\x1b\\[[0-9;]*m");

  /** A language host's errors come as its standard error, where harmless lines go too. */
  private static final Pattern ERROR =
      Pattern.compile(
          "(?im)^[ \\t\\[]*(?:error|fatal|panic|traceback|unhandled|exception in thread|exit status [1-9]\\d*)\\b"
              + "|(?:error|exception)(?: \\w+\\d)?:|\\.go:\\d+:\\d+: ");

  private static final int MAX_NAMED = 3;

  private final Preview preview;
  private final Location file;
  private final List<Finding> findings = new ArrayList<>();

  private PreviewGaps(Preview preview, Location file) {
    this.preview = preview;
    this.file = file;
  }

  static List<Finding> of(Preview preview, @Nullable StackExport stack, Location file) {
    PreviewGaps gaps = new PreviewGaps(preview, file);
    if (preview.ending() != Preview.Ending.UNKNOWN) {
      gaps.checkOwnPreview();
      return gaps.findings;
    }
    boolean failed = gaps.checkDiagnostics();
    gaps.checkSteps();
    if (stack != null) {
      gaps.checkExport(stack);
    } else if (!failed && !preview.lacksSteps()) {
      gaps.checkFlags();
    }
    return gaps.findings;
  }

  /** Overbridge has made it with the right flags, and knows its exit status. */
  private void checkOwnPreview() {
    if (preview.ending() == Preview.Ending.SUCCEEDED) {
      checkSteps();
      return;
    }
    Set<String> names = new LinkedHashSet<>();
    for (JsonValue diagnostic : preview.diagnostics()) {
      String urn = diagnostic.get("urn").stringOr("");
      if (diagnostic.get("severity").stringOr("").equals("error")
          && !urn.isEmpty()
          && !Urns.type(urn).equals("pulumi:pulumi:Stack")) {
        names.add(Urns.name(urn));
      }
    }
    findings.add(
        Grounds.Kind.OBSERVATION.mark(
            PlanRules.PREVIEW_FAILED
                .finding(
                    "The preview failed"
                        + (names.isEmpty() ? "" : " at " + Words.some(names, MAX_NAMED))
                        + ", so it may lack steps that a deployment would take. Pulumi's error is not repeated here, as it may quote a secret.")
                .withRemedy(
                    "Run overbridge run -- pulumi preview to read the error, fix it, and plan again.")));
  }

  /** Returns whether the preview failed. */
  private boolean checkDiagnostics() {
    JsonValue written = null;
    for (JsonValue diagnostic : preview.diagnostics()) {
      String severity = diagnostic.get("severity").stringOr("");
      boolean toStderr = severity.equals("info#err");
      String text = COLOUR.matcher(diagnostic.get("message").stringOr("")).replaceAll("");
      if (severity.equals("error") || (toStderr && ERROR.matcher(text).find())) {
        findings.add(
            Grounds.Kind.OBSERVATION.mark(
                PlanRules.PREVIEW_FAILED
                    .finding(
                        "The preview failed, so it may lack steps that a deployment would take, above all the deletes, which come last.")
                    .withRemedy("Run pulumi preview to read the error, fix it, and preview again.")
                    .at(diagnostic.location())));
        return true;
      }
      written = written == null && toStderr && !text.isBlank() ? diagnostic : written;
    }
    if (written != null) {
      findings.add(
          PlanRules.CANNOT_TELL
              .finding(
                  "The program or a plugin wrote to standard error. None of it looks like an error, so the preview is assumed to be complete.")
              .withRemedy("Check the exit status of pulumi preview too.")
              .at(written.location()));
    }
    return false;
  }

  private void checkSteps() {
    if (preview.lacksSteps()) {
      cannotJudge(
          "The preview counts changes but lists no step, so nothing was checked.",
          "Pass all that pulumi preview --json prints.",
          file);
    }
    JsonValue op = preview.unknownOp();
    if (op != null) {
      cannotJudge(
          "Steps with the operation "
              + JsonText.compact(op.string())
              + " are not checked, as Overbridge does not know that operation.",
          "Check those steps in the output of pulumi preview, or use a later release of Overbridge.",
          op.location());
    }
  }

  private void checkFlags() {
    long hidden = preview.hiddenSames();
    List<String> sentences = new ArrayList<>();
    boolean cannotJudge =
        hidden > 0
            && preview.steps().stream()
                .anyMatch(step -> step.deletesObject() && !step.old().isRetainedOnDelete());
    if (cannotJudge) {
      sentences.add(
          "The preview was made without --show-sames, so a delete may hit the object of a resource that it leaves out ("
              + Words.count(hidden, "unchanged resource")
              + ").");
    }
    if (!preview.showsReplacementSteps()) {
      boolean replaces = preview.steps().stream().anyMatch(step -> step.action() == Action.REPLACE);
      if (replaces || hidden > 0) {
        sentences.add(
            (replaces
                    ? "The preview was made without --show-replacement-steps, so it"
                    : "Unless the preview was made with --show-replacement-steps, it")
                + " hides any delete that an earlier run left pending.");
      }
    }
    if (!sentences.isEmpty()) {
      findings.add(
          PlanRules.CANNOT_TELL
              .finding(String.join(" ", sentences))
              .withLevel(cannotJudge ? Level.ERROR : Level.NOTE)
              .withRemedy(
                  "Preview with --show-sames --show-replacement-steps, or pass the output of pulumi stack export as --stack.")
              .at(file));
    }
  }

  private void checkExport(StackExport stack) {
    for (PreviewStep step : preview.steps()) {
      if (step.before() == null || step.isPending() || preview.imports(step.old().urn())) {
        continue;
      }
      StackResource exported = stack.get(step.old().urn());
      if (exported == null && step.after() != null) {
        exported = stack.get(step.latest().urn());
      }
      if (exported == null
          || (!step.old().id().isEmpty() && !exported.id().equals(step.old().id()))) {
        cannotJudge(
            "The stack export is not of the state that the preview started from: it "
                + (exported == null ? "lacks " : "has another id for ")
                + step.old().name()
                + ". So a delete may hit an object that it does not show.",
            "Export the same stack again, just before or after the preview.",
            step.json().location());
        return;
      }
    }
  }

  private void cannotJudge(String message, String remedy, Location place) {
    findings.add(
        PlanRules.CANNOT_TELL.finding(message).withRemedy(remedy).withLevel(Level.ERROR).at(place));
  }
}
