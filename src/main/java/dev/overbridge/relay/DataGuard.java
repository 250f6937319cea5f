package dev.overbridge.relay;

import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.identity.IdParts;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.BuiltInRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Keeps one deployment from destroying data that the user has not given up. Each method notes a
 * call of the engine's, and returns the findings for which to refuse it. Safe for several threads.
 */
final class DataGuard {
  private record Loss(ComingDelete delete, Finding finding) {}

  private final PulumiCommandLine command;
  private final DeleteForecast forecast;
  private final Map<String, Loss> losses = new ConcurrentSkipListMap<>();
  private final List<Loss> previewed = new ArrayList<>();
  private final Map<List<String>, RelayedResource> deleted = new ConcurrentHashMap<>();
  private final List<Finding> lostAlready = new CopyOnWriteArrayList<>();
  private final AbandonedObjects abandoned = new AbandonedObjects();
  private volatile boolean isPreview;

  DataGuard(PulumiCommandLine command) {
    this.command = command;
    this.forecast = new DeleteForecast(command.replaced());
    this.isPreview = command.isPreview();
  }

  /** Takes over what the preview found, when {@code pulumi up} goes on from it to the update. */
  void follow(DataGuard earlier) {
    if (earlier.isPreview && earlier.command.arguments().equals(command.arguments())) {
      forecast.takeOptionsFrom(earlier.forecast);
      previewed.addAll(earlier.standing());
    }
  }

  /** An update stops here, before any step, for what its preview was sure of. */
  List<Finding> programStarts(boolean dryRun) {
    isPreview = dryRun;
    List<Loss> sure = previewed.stream().filter(loss -> loss.delete().certain()).toList();
    return record(sure);
  }

  void registered(String parent, String type, String name, ResourceOptions options) {
    forecast.registered(parent, type, name, options);
  }

  /** Notes a resource's options as one of the program's transforms has left them. */
  void transformed(String parent, String type, String name, ResourceOptions options) {
    forecast.transformed(parent, type, name, options);
  }

  void providerChecked() {
    forecast.providerChecked();
  }

  void creating(String urn) {
    forecast.creating(urn);
  }

  List<Finding> checked(RelayedResource resource, boolean hasOldInputs) {
    return judgeAhead(forecast.checked(resource, hasOldInputs));
  }

  List<Finding> diffed(RelayedResource resource, String id, DeleteForecast.DiffOutcome diff) {
    return judgeAhead(forecast.diffed(resource, id, diff));
  }

  /**
   * The engine goes by the state's retainOnDelete, and not the program's. If it calls Delete, the
   * object is not retained.
   *
   * @param goingWithIt the resources of the state whose deletedWith names this one
   */
  List<Finding> deleting(
      RelayedResource resource,
      String id,
      String configuration,
      List<RelayedResource> goingWithIt) {
    List<Finding> refusals = judge(forecast.deleting(resource, id, goingWithIt));
    if (refusals.isEmpty()) {
      abandoned.deleted(resource.type(), id);
    }
    if (refusals.isEmpty() && IdParts.spell(resource.values(), id)) {
      deleted.put(List.of(resource.type(), id, configuration), resource);
    }
    return refusals;
  }

  /**
   * In a list that shifts, one resource may delete first the very object that the next one wants.
   */
  void created(String urn, String id, String configuration) {
    RelayedResource earlier = deleted.remove(List.of(Urns.type(urn), id, configuration));
    if (earlier != null && earlier.contents().value().holds() == Holds.DATA) {
      lostAlready.addAll(
          earlier.provider().unwaived(List.of(DataLossMessage.afterTheFact(earlier, urn))));
    }
  }

  AbandonedObjects abandoned() {
    return abandoned;
  }

  /** Notes a resource that the program has dropped, along with the one that it is deletedWith. */
  List<Finding> goesWith(RelayedResource resource, String owner) {
    return judge(
        List.of(
            new ComingDelete(
                resource, ComingDelete.Cause.DELETED_WITH, List.of(owner), false, false, true)));
  }

  PulumiCommandLine command() {
    return command;
  }

  private List<Finding> judgeAhead(List<ComingDelete> deletes) {
    return deletes.isEmpty()
        ? List.of()
        : judge(
            deletes.stream()
                .filter(delete -> !forecast.isRetained(delete.resource()) && !mayBeSkipped(delete))
                .toList());
  }

  /**
   * With {@code --replace} and no edit, the guard keeps an object whose create overwrites it. So
   * that is judged only if its Delete gets past the guard.
   */
  private boolean mayBeSkipped(ComingDelete delete) {
    RelayedResource resource = delete.resource();
    if (delete.cause() != ComingDelete.Cause.REPLACED
        || !command.replaced().contains(resource.urn())
        || delete.byRow()
        || forecast.isToldToDeleteFirst(resource)
        || resource.contents().basis() != Basis.BUILT_IN) {
      return false;
    }
    // The identity does not fit if the program leaves the name to be made up afresh.
    BuiltInRow known = resource.provider().builtInWithoutSchema(resource.type(), resource::values);
    return known.overwrites() && known.row().identity() != null;
  }

  private List<Finding> judge(List<ComingDelete> deletes) {
    List<Loss> found = new ArrayList<>();
    for (ComingDelete delete : deletes) {
      Answer<Contents> contents = delete.resource().contents();
      boolean isGuess = contents.basis() == Basis.INFERENCE;
      if (contents.value().holds() == Holds.DATA
          && (!isGuess || delete.byRow() || delete.madeAgain())) {
        Finding loss = DataLossMessage.of(delete, contents);
        for (Finding unwaived : delete.resource().provider().unwaived(List.of(loss))) {
          found.add(new Loss(delete, unwaived));
        }
      }
    }
    return record(found);
  }

  private List<Finding> record(List<Loss> found) {
    found.forEach(loss -> losses.putIfAbsent(loss.finding().name(), loss));
    return found.stream().map(Loss::finding).filter(this::stops).toList();
  }

  /** A table's {@code rules} may have lowered the level, which lets the deployment through. */
  private boolean stops(Finding finding) {
    return !isPreview && finding.level() == Level.ERROR;
  }

  boolean hasStopped() {
    return losses.values().stream().anyMatch(loss -> stops(loss.finding()));
  }

  boolean isPreview() {
    return isPreview;
  }

  /** A preview learns that a dependent is retained only after it has seen it taken along. */
  private List<Loss> standing() {
    return losses.values().stream()
        .filter(loss -> !isPreview || !forecast.isRetained(loss.delete().resource()))
        .toList();
  }

  /** Returns what was found. A preview's findings are warnings at most, so that it succeeds. */
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(lostAlready);
    findings.addAll(abandoned.findings());
    standing().forEach(loss -> findings.add(loss.finding()));
    findings.replaceAll(
        finding ->
            isPreview && finding.level() == Level.ERROR
                ? finding.withLevel(Level.WARNING)
                : finding);
    return findings;
  }
}
