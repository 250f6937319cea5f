package dev.overbridge.usecase;

import dev.overbridge.audit.FalseMarks;
import dev.overbridge.audit.RowRisks;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.files.FileBatch;
import dev.overbridge.files.IoErrors;
import dev.overbridge.files.Writable;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.patch.Patch;
import dev.overbridge.patch.PatchRules;
import dev.overbridge.patch.Patcher;
import dev.overbridge.report.Report;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.text.Words;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of {@code apply}: load, resolve, patch, then write everything or nothing. */
public final class ApplyRun {

  /** What the public request sets beside the inputs. */
  public record Options(
      @Nullable Path outFile,
      @Nullable OutputStream outStream,
      @Nullable OutputStream defaultOut,
      @Nullable Path goFile,
      @Nullable String goPackage,
      boolean goBesideSchema,
      boolean marksOnly,
      boolean check) {}

  /** What changes, or under check would. No file is written until {@code writes} is committed. */
  public record Done(
      Report report,
      boolean changed,
      List<Path> files,
      List<String> resources,
      boolean streamed,
      FileBatch writes) {}

  private final Options request;
  private final Workspace workspace;
  private final FileBatch files = new FileBatch();
  private final List<Path> changedFiles = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> drift = new ArrayList<>();
  private final ApplySummary summary;

  public ApplyRun(Settings settings, Options request) {
    this.request = request;
    this.workspace = new Workspace(settings, AllRules::ids);
    this.summary = new ApplySummary(request.check());
  }

  public Done run() {
    InputSource source = workspace.schemaSource();
    Background<LoadedSchema> loading = Background.start(() -> SchemaLoader.load(workspace, source));
    Table table = workspace.table();
    LoadedSchema loaded = loading.get();
    // Converting a Terraform schema needs no table. Patching a Pulumi schema without one would
    // remove every row that it records.
    if (!loaded.converted()) {
      workspace.requireTable();
    }
    Behaviour behaviour = workspace.behaviourToPatch(loaded, table);
    ResolvedTable rows = behaviour.rows();
    Patch patch = Patcher.patch(behaviour, !request.marksOnly());
    findings.addAll(loaded.findings());
    findings.addAll(rows.findings());
    findings.addAll(patch.findings());
    findings.addAll(behaviour.probed().findings());
    for (Finding mark : FalseMarks.of(behaviour)) {
      // An old false mark must not fail every pull request. audit --base finds a new one.
      findings.add(request.check() ? mark.withLevel(Level.NOTE) : mark);
    }
    findings.addAll(RowRisks.of(behaviour));

    Path target = target(source, loaded);
    boolean inPlace = target != null && isSource(target, source);
    if (target != null && (inPlace ? loaded.converted() : isOtherInput(target, source))) {
      throw new BadInputException(Location.of(target.toString()), "This would overwrite an input.");
    }
    boolean schemaChanged = planSchema(target, inPlace, patch, rows, loaded);
    planGoFiles(goFiles(target, inPlace), rows);
    List<Finding> kept = new ArrayList<>(drift);
    Waivers.Scope scope = new Waivers.Scope(AllRules.ofApply(), List.of(), false);
    kept.addAll(Waivers.apply(table, findings, scope, List.of(loaded.names())).kept());

    boolean streamed = !request.check() && target == null && stream(patch);
    boolean changed = schemaChanged || !changedFiles.isEmpty();
    Report report = summary.report(kept, patch, changed, changedFiles).about(source.name());
    FileBatch writes = request.check() ? new FileBatch() : files;
    return new Done(report, changed, changedFiles, patch.changed(), streamed, writes);
  }

  private @Nullable Path target(InputSource source, LoadedSchema loaded) {
    if (request.outFile() != null || request.outStream() != null) {
      return request.outFile();
    }
    boolean patchable =
        source.kind() == InputSource.Kind.FILE
            && !loaded.converted()
            && Files.isRegularFile(workspace.directory().resolve(source.path()));
    return patchable ? source.path() : null;
  }

  private boolean isOtherInput(Path file, InputSource schema) {
    return isSource(file, workspace.hasTable() ? workspace.tableSource() : null)
        || isSource(file, workspace.settings().metadata())
        || isSource(file, InputSource.of(schema.path().resolveSibling(Repository.METADATA)))
        || isSource(file, workspace.probedSource());
  }

  private boolean isSource(Path file, @Nullable InputSource source) {
    Path directory = workspace.directory();
    try {
      return source != null
          && (source.kind() == InputSource.Kind.FILE || source.kind() == InputSource.Kind.EXEC)
          && Files.exists(directory.resolve(file))
          && Files.exists(directory.resolve(source.path()))
          && Files.isSameFile(directory.resolve(file), directory.resolve(source.path()));
    } catch (IOException e) {
      throw IoErrors.cannot("read", file.toString(), e);
    }
  }

  private boolean planSchema(
      @Nullable Path target,
      boolean inPlace,
      Patch patch,
      ResolvedTable rows,
      LoadedSchema loaded) {
    String name = target == null ? loaded.schema().document().name() : target.toString();
    boolean edited = !patch.edits().isEmpty();
    boolean changed =
        target == null
            ? edited || loaded.converted()
            : (edited || !inPlace) && add(target, patch.edits());
    summary.schema(name, changed, target == null, patch, rows);
    if (request.check() && target == null && loaded.converted()) {
      throw new BadInputException(Location.NONE, "--check needs --out, the file to compare with.");
    }
    if (request.check() && changed && (inPlace || target == null)) {
      for (String token : patch.changed()) {
        List<Directive> origins = rows.of(token).directives();
        drift.add(
            origins.isEmpty()
                ? outOfDate(
                        name
                            + " is out of date for this resource, as its row was deleted or the probe's results changed.")
                    .on(token, null)
                    .at(loaded.schema().resource(token).json().location())
                : outOfDate(name + " does not agree with this row.")
                    .on(token, null)
                    .at(origins.get(0).location()));
      }
    } else if (request.check() && changed) {
      drift.add(
          outOfDate("The schema differs from what overbridge apply would write.")
              .at(Location.of(name)));
    }
    return changed;
  }

  private Set<Path> goFiles(@Nullable Path target, boolean inPlace) {
    if (request.goFile() != null) {
      return Set.of(request.goFile());
    }
    Set<Path> expected =
        inPlace && target != null ? GoOutput.expected(workspace, target) : Set.of();
    if (!request.goBesideSchema() || !expected.isEmpty()) {
      return expected;
    }
    if (target == null) {
      throw new BadInputException(
          Location.NONE, "The schema is not written to a file, so --go needs a file's name.");
    }
    return Set.of(target.resolveSibling(Repository.GO_FILE));
  }

  private void planGoFiles(Set<Path> goFiles, ResolvedTable rows) {
    for (Path file : goFiles) {
      GoOutput go = GoOutput.of(workspace, file, request.goPackage(), rows);
      findings.addAll(go.findings());
      boolean changed = add(file, Writable.of(go.text()));
      summary.goFile(file.toString(), changed);
      if (request.check() && changed) {
        drift.add(
            outOfDate("The Go file differs from what overbridge apply would write.")
                .at(Location.of(file.toString())));
      }
    }
    if (goFiles.isEmpty() && request.goPackage() != null) {
      throw new BadInputException(Location.NONE, "--go-package needs a Go file. Pass --go FILE.");
    } else if (goFiles.isEmpty()) {
      noteRowsThatNeedGo(rows);
    }
  }

  private void noteRowsThatNeedGo(ResolvedTable rows) {
    List<Directive> needing = new ArrayList<>();
    for (Row row : rows.all().values()) {
      for (Directive directive : row.directives()) {
        if (directive.key().actsInProvider()) {
          needing.add(directive);
          break;
        }
      }
    }
    if (!needing.isEmpty()) {
      findings.add(
          PatchRules.GO_FILE_NEEDED
              .finding(
                  "No Go file was written. Without it, the provider ignores the rows of "
                      + Words.count(needing.size(), "resource")
                      + ".")
              .withRemedy(PatchRules.GO_FILE_NEEDED.remedy())
              .at(needing.get(0).location()));
    }
  }

  private boolean add(Path file, Writable content) {
    boolean changed = files.add(file.toString(), workspace.directory().resolve(file), content);
    if (changed) {
      changedFiles.add(file);
    }
    return changed;
  }

  private static Finding outOfDate(String message) {
    return PatchRules.OUT_OF_DATE.finding(message);
  }

  private boolean stream(Patch patch) {
    OutputStream out = request.outStream() != null ? request.outStream() : request.defaultOut();
    if (out == null) {
      throw new BadInputException(
          Location.NONE, "This schema cannot be patched in place. Set an output for it.");
    }
    try {
      patch.edits().writeTo(out);
      out.flush();
      return true;
    } catch (IOException e) {
      throw IoErrors.cannot("write", "<output>", e);
    }
  }
}
