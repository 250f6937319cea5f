package dev.overbridge;

import dev.overbridge.diff.Comparison;
import dev.overbridge.diff.Release;
import dev.overbridge.diff.VersionStep;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.io.JsonDocument;
import dev.overbridge.io.JsonValue;
import dev.overbridge.io.MemberIndex;
import dev.overbridge.io.References;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.stack.StackExport;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@link Diff}: load both sides at once, fit the one table to each, and compare. */
final class DiffRun {
  private final Diff request;
  private final Workspace workspace;

  DiffRun(Diff request) {
    this.request = request;
    this.workspace = new Workspace(request, request.after);
  }

  DiffResult run() {
    VersionStep versions =
        request.fromVersion == null || request.toVersion == null
            ? null
            : VersionStep.parse(request.fromVersion, request.toVersion);
    Background<LoadedSchema> loading = Background.start(() -> load(request.before));
    LoadedSchema after = loadAfter(loading);
    LoadedSchema before = loading.get();
    Supplier<References> references = indexAhead(before.schema(), after.schema());

    Table table = workspace.table();
    List<Finding> oldMisses = new ArrayList<>();
    List<Finding> newMisses = new ArrayList<>();
    ResolvedTable oldRows = table.resolveWhatFits(before.names(), oldMisses);
    ResolvedTable newRows = table.resolveWhatFits(after.names(), newMisses);
    List<Finding> staleRows = staleRows(oldMisses, newMisses);

    // If only the new side has records, the old one was released before the table existed.
    boolean newFollows = workspace.hasTable() && !isPatched(after);
    boolean oldFollows = newFollows && !isPatched(before);
    Release old =
        new Release(before.names(), before.bridged(), oldRows, oldFollows, ProbedPaths.NONE);
    Release now =
        new Release(after.names(), after.bridged(), newRows, newFollows, workspace.probed(after));
    return new DiffResult(
        new Comparison(old, now, references)
            .table(table, staleRows)
            .stack(stack())
            .versions(versions)
            .run());
  }

  private LoadedSchema load(Source source) {
    LoadedSchema loaded = SchemaLoader.load(workspace, source);
    // This reads every resource, and is best done while the other side does too.
    loaded.schema().addedMarks();
    return loaded;
  }

  /** Waits for the old side even on a fault, to report both and to leave no provider running. */
  private LoadedSchema loadAfter(Background<LoadedSchema> before) {
    try {
      return load(request.after);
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

  /** Builds on two cores what the comparison would otherwise build on one, as it goes. */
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
    return !loaded.schema().addedMarks().records().isEmpty();
  }

  /**
   * A row that fits only the old side must not hide the diff that explains it. One that fits
   * neither is a fault, unless nobody named the table: the schemas may be of long ago.
   */
  private List<Finding> staleRows(List<Finding> oldMisses, List<Finding> newMisses) {
    Set<Location> missedBefore = new HashSet<>();
    for (Finding miss : oldMisses) {
      missedBefore.add(miss.location());
    }
    List<Finding> stale = new ArrayList<>();
    List<Finding> faults = new ArrayList<>();
    for (Finding miss : new LinkedHashSet<>(newMisses)) {
      if (!missedBefore.contains(miss.location())) {
        stale.add(miss.withLevel(Level.WARNING));
      } else if (request.table == null) {
        stale.add(miss.withLevel(Level.NOTE));
      } else {
        faults.add(miss);
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
    return stale;
  }

  private @Nullable StackExport stack() {
    Source source = request.stack;
    return source == null ? null : StackExport.read(JsonDocument.parse(workspace.read(source)));
  }
}
