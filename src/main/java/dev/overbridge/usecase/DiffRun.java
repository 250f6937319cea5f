package dev.overbridge.usecase;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.diff.Comparison;
import dev.overbridge.diff.Release;
import dev.overbridge.diff.UpgradeReview;
import dev.overbridge.diff.VersionStep;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.json.JsonValue;
import dev.overbridge.json.MemberIndex;
import dev.overbridge.json.References;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableFitter;
import dev.overbridge.workspace.Commit;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.ProbedLoader;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@code diff}: load both sides at once, fit the one table to each, and compare. */
public final class DiffRun {

  /** What the public request sets beside the inputs, whose schema is the new side. */
  public record Options(
      InputSource before,
      @Nullable InputSource stack,
      boolean affectedOnly,
      @Nullable String fromVersion,
      @Nullable String toVersion) {}

  private final Options request;
  private final Workspace workspace;

  public DiffRun(Settings settings, Options request) {
    this.request = request;
    this.workspace = new Workspace(settings, AllRules::ids).orProjectTable();
  }

  public UpgradeReview run() {
    if (request.affectedOnly() && request.stack() == null) {
      throw new BadInputException(
          Location.NONE,
          "--affected-only needs a stack. Pass --stack with the output of pulumi stack export.");
    }
    VersionStep versions =
        request.fromVersion() == null || request.toVersion() == null
            ? null
            : VersionStep.parse(request.fromVersion(), request.toVersion());
    Background<LoadedSchema> loading =
        Background.start(() -> SchemaLoader.load(workspace, request.before()));
    LoadedSchema after = loadAfter(loading);
    LoadedSchema before = loading.get();
    Supplier<References> references = indexAhead(before.schema(), after.schema());

    Commit oldCommit = workspace.commitOf(request.before());
    Commit newCommit = workspace.commitOf(workspace.schemaSource());
    Table table = workspace.table();
    table =
        table.since(
            oldCommit == null || table.allAcceptances().isEmpty()
                ? List.of()
                : oldCommit.acceptances());
    TableFitter fitter = new TableFitter(table, workspace.hasSharedTable());
    TableFitter.Fit oldFit = fitter.fit(before.names());
    TableFitter.Fit newFit = fitter.fit(after.names());
    ResolvedTable oldRows = oldFit.partialRows();
    ResolvedTable newRows = newFit.partialRows();
    List<Finding> staleRows = weighMisses(oldFit, newFit);
    // If only the new side has records, the old one was released before the table existed.
    boolean newFollows = workspace.hasTable() && !isPatched(after);
    boolean oldFollows = newFollows && !isPatched(before);
    ProviderCode code = newCommit != null ? newCommit.code() : workspace.code(after);
    Behaviour was =
        before.behaviour(
            oldFollows ? oldRows : null,
            oldCommit == null || code == null ? null : oldCommit.code(),
            oldCommit == null ? null : oldCommit.probed(before),
            null);
    Behaviour is =
        after.behaviour(newFollows ? newRows : null, code, probed(after, newCommit), null);
    staleRows.addAll(ProbedLoader.staleness(is.probed()));
    Release old = new Release(was, before.bridged(), oldRows);
    Release now = new Release(is, after.bridged(), newRows);
    return new Comparison(old, now, references, workspace.stackIfNamed(request.stack()))
        .table(table, staleRows)
        .affectedOnly(request.affectedOnly())
        .versions(versions)
        .run();
  }

  /** Returns the new side's probe, or null for the one that its schema records. */
  private @Nullable ProbedPaths probed(LoadedSchema after, @Nullable Commit commit) {
    if (commit != null && workspace.settings().probed() == null) {
      return commit.probed(after);
    }
    return workspace.probedSource() == null ? null : workspace.probed(after);
  }

  /** Waits for the old side even on a fault, to report both and to leave no provider running. */
  private LoadedSchema loadAfter(Background<LoadedSchema> before) {
    try {
      return SchemaLoader.load(workspace, workspace.schemaSource());
    } catch (BadInputException fault) {
      try {
        before.get();
      } catch (BadInputException earlier) {
        Set<Finding> both = new LinkedHashSet<>(earlier.findings());
        both.addAll(fault.findings());
        throw new BadInputException(List.copyOf(both));
      }
      throw fault;
    }
  }

  /** Builds the comparison's indexes ahead of time, on two threads. */
  private static Supplier<References> indexAhead(PulumiSchema before, PulumiSchema after) {
    JsonValue root = after.document().root();
    Supplier<References> references = () -> new References(after.document());
    if (root.sameBytes(before.document().root())) {
      return references;
    }
    if (!root.get("types").sameBytes(before.document().root().get("types"))) {
      Background<MemberIndex> indexing = Background.start(before::typeIndex);
      after.typeIndex();
      indexing.get();
      references = Background.start(references::get)::get;
    }
    // Findings need line numbers. The document keeps those that it has counted.
    List<JsonValue> sections = root.entries();
    Background.start(sections.get(sections.size() - 1)::location);
    return references;
  }

  private static boolean isPatched(LoadedSchema loaded) {
    return !loaded.records().records().isEmpty();
  }

  /**
   * Sets the level of each row that does not fit the new schema. If it fitted the old one, it is a
   * warning, so that the diff which explains it is still shown. If it fits neither, it is an error,
   * or only a note when no --table was passed, as the two schemas may be older than the table.
   */
  private List<Finding> weighMisses(TableFitter.Fit before, TableFitter.Fit after) {
    List<Location> missedBefore = before.misses().stream().map(Finding::location).toList();
    List<Finding> misses = after.misses().stream().distinct().toList();
    List<Finding> faults =
        misses.stream().filter(miss -> missedBefore.contains(miss.location())).toList();
    if (!faults.isEmpty() && workspace.settings().table() != null) {
      throw new BadInputException(faults);
    }
    List<Finding> weighed = new ArrayList<>(misses);
    weighed.replaceAll(miss -> miss.withLevel(faults.contains(miss) ? Level.NOTE : Level.WARNING));
    return weighed;
  }
}
