package dev.overbridge.usecase;

import dev.overbridge.adopt.AdoptRules;
import dev.overbridge.adopt.BuildHooks;
import dev.overbridge.adopt.CiFiles;
import dev.overbridge.adopt.FileChange;
import dev.overbridge.adopt.FileChange.Action;
import dev.overbridge.adopt.InitReport;
import dev.overbridge.adopt.MainEdits;
import dev.overbridge.adopt.ReleasePin;
import dev.overbridge.adopt.SeedTable;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.files.Content;
import dev.overbridge.files.FileBatch;
import dev.overbridge.files.Writable;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.EntryPoint;
import dev.overbridge.gosource.GeneratedFile;
import dev.overbridge.gosource.GoOverrides;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.ProviderKind;
import dev.overbridge.patch.Patch;
import dev.overbridge.patch.Patcher;
import dev.overbridge.report.Report;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.text.Words;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of {@code init}: plan each missing piece, then write everything or nothing. */
public final class InitRun {

  /** The files to create or edit. None is written until {@code writes} is committed. */
  public record Done(Report report, List<Path> files, FileBatch writes) {}

  private final boolean dryRun;
  private final @Nullable ReleasePin release;
  private final Workspace workspace;
  private final Repository repository;
  private final FileBatch files = new FileBatch();
  private final List<FileChange> changes = new ArrayList<>();
  private final List<Path> changedFiles = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();

  public InitRun(Path directory, boolean dryRun, @Nullable String from) {
    this.release = from == null ? null : new ReleasePin(from);
    this.dryRun = dryRun;
    // The outputs must be those of a plain apply in this folder.
    this.workspace = new Workspace(Settings.in(directory), AllRules::ids);
    Repository found = workspace.repository();
    if (found == null) {
      throw new BadInputException(
          Location.NONE,
          "Run this inside a provider's repository: one that has"
              + " provider/cmd/pulumi-resource-NAME.");
    }
    this.repository = found;
  }

  public Done run() {
    LoadedSchema loaded =
        Files.exists(repository.schema())
            ? SchemaLoader.load(workspace, workspace.schemaSource())
            : null;
    Table table = planTable(loaded);
    planInclude();
    List<Location> bareServers = repository.tree().bareServersInTests(workspace.directory());
    String module = bareServers.isEmpty() ? null : moduleToImportFrom();
    Path goFile = goFile(module != null);
    ProviderKind kind = planMain(module);
    planOutputs(table, loaded, goFile, kind);
    List<String> leftToDo = new ArrayList<>(planCi());
    if ((kind == ProviderKind.PLUGIN_FRAMEWORK || kind == ProviderKind.MUXED)
        && !Files.exists(repository.probed())) {
      leftToDo.add(
          "Run overbridge probe, and commit its file. Until then no check can see what replaces a Plugin Framework resource.");
    }
    for (Location place : bareServers) {
      leftToDo.add(wrapTheServer(place, goFile));
    }
    Waivers.Scope scope = new Waivers.Scope(AdoptRules.OF_INIT, List.of(), false);
    List<Finding> kept =
        Waivers.apply(table, findings, scope, loaded == null ? List.of() : List.of(loaded.names()))
            .kept();
    FileBatch writes = dryRun ? new FileBatch() : files;
    return new Done(InitReport.of(changes, leftToDo, kept, dryRun), changedFiles, writes);
  }

  private Table planTable(@Nullable LoadedSchema loaded) {
    String name = name(repository.table());
    if (workspace.hasTable()) {
      changes.add(FileChange.kept(name, "there is a table already"));
      return workspace.table();
    }
    GoOverrides overrides = GoOverrides.in(goPackage(repository.provider()));
    SeedTable seed = new SeedTable(overrides, loaded == null ? null : loaded.names());
    findings.addAll(seed.findings());
    add(
        FileChange.created(
            name, "the table, which says how each resource is replaced", seed.text()),
        Writable.of(seed.text()));
    return Table.read(Content.of(name, seed.text()), AllRules::ids);
  }

  private void planInclude() {
    Path file = repository.root().resolve(BuildHooks.INCLUDE);
    findings.addAll(BuildHooks.check(workspace.directory(), workspace.relative(repository.root())));
    if (Files.exists(file)) {
      changes.add(FileChange.kept(name(file), "it is there already"));
    } else {
      String text = BuildHooks.include("provider/" + repository.table().getFileName());
      add(
          FileChange.created(
              name(file), "it has make rebuild the schema when the table changes", text),
          Writable.of(text));
    }
  }

  /** Returns what is left for a person to do. */
  private List<String> planCi() {
    Path root = workspace.relative(repository.root());
    CiFiles ci = new CiFiles(workspace.directory(), root, repository.name(), release);
    for (CiFiles.Planned file : ci.planned()) {
      String text = file.text();
      if (text == null) {
        changes.add(file.change());
      } else {
        add(file.change(), Writable.of(text));
      }
    }
    return ci.leftToDo();
  }

  /** Returns the module's path if the Go file can start in a package of its own, else null. */
  private @Nullable String moduleToImportFrom() {
    String module = repository.tree().modulePath();
    return module != null
            && repository.goFiles().isEmpty()
            && !Files.exists(repository.provider().resolve(MainEdits.PACKAGE))
            && MainEdits.canImport(goPackage(repository.command()), module)
        ? module
        : null;
  }

  private Path goFile(boolean inOwnPackage) {
    return inOwnPackage
        ? repository.provider().resolve(MainEdits.PACKAGE).resolve(Repository.GO_FILE)
        : repository.goFiles().stream().findFirst().orElse(repository.goFile());
  }

  private String wrapTheServer(Location test, Path goFile) {
    Path folder = goFile.resolveSibling("");
    return test.file()
        + ":"
        + test.line()
        + " makes the provider's server itself, so it tests neither the table nor the guard. "
        + (folder.equals(repository.command())
            ? "A test cannot import package main, so move "
                + name(goFile)
                + " to provider/"
                + MainEdits.PACKAGE
                + "/, call it from main.go as "
                + MainEdits.PACKAGE
                + "."
                + EntryPoint.DROP_IN
                + ", and run overbridge apply. Then pass"
            : "Import " + name(folder) + ", and pass")
        + " the test's server through "
        + EntryPoint.WRAPPER
        + ".";
  }

  private ProviderKind planMain(@Nullable String module) {
    GoPackage command = goPackage(repository.command());
    Path main = workspace.relative(repository.command().resolve("main.go"));
    List<MainEdits.Edited> edited = MainEdits.of(command, main, module);
    for (MainEdits.Edited file : edited) {
      add(file.change(), Writable.of(file.text()));
    }
    if (edited.isEmpty()) {
      changes.add(FileChange.kept(main.toString(), "it runs overbridge apply already"));
    }
    EntryPoint entry = new EntryPoint(command);
    ProviderKind kind = entry.kind(ProviderKind.UNKNOWN);
    if (kind == ProviderKind.UNKNOWN && entry.ignoresGoFile()) {
      findings.add(entry.unusedWarning(name(repository.goFile())));
    }
    return kind;
  }

  /** Writes what {@code apply} would, the first time. After that, apply keeps them current. */
  private void planOutputs(
      Table table, @Nullable LoadedSchema loaded, Path goFile, ProviderKind kind) {
    String name = name(goFile);
    if (GeneratedFile.at(name, goFile).exists()) {
      changes.add(FileChange.kept(name, "overbridge apply keeps it current"));
      return;
    }
    Behaviour behaviour = loaded == null ? null : workspace.behaviourToPatch(loaded, table);
    ResolvedTable rows = behaviour == null ? ResolvedTable.EMPTY : behaviour.rows();

    String goPackage = goFile.equals(goFile(true)) ? MainEdits.PACKAGE : null;
    String text = GoOutput.of(workspace, Path.of(name), goPackage, rows).text();
    String holds =
        loaded == null
            ? "no rows until make tfgen has written the schema"
            : Words.count(rows.all().size(), "resource") + " in it";
    add(
        new FileChange(
            name,
            Action.CREATE,
            "it enforces the table, and is generated for " + describe(kind) + ", with " + holds,
            List.of()),
        Writable.of(text));
    if (behaviour != null) {
      planSchema(behaviour);
    }
  }

  private void planSchema(Behaviour behaviour) {
    Patch patch = Patcher.patch(behaviour, true);
    if (!patch.edits().isEmpty()) {
      List<String> diff = new ArrayList<>();
      for (String token : patch.changed()) {
        diff.add("@@ " + token);
      }
      String purpose = "it records the rows of " + Words.count(diff.size(), "resource");
      add(new FileChange(name(repository.schema()), Action.EDIT, purpose, diff), patch.edits());
    }
  }

  private static String describe(ProviderKind kind) {
    return switch (kind) {
      case SDK_V2 -> "an SDKv2 provider";
      case PLUGIN_FRAMEWORK -> "a Plugin Framework provider";
      case MUXED -> "a muxed provider";
      case UNKNOWN -> "a provider that starts its own server";
    };
  }

  private GoPackage goPackage(Path folder) {
    return GoPackage.read(workspace.directory(), workspace.relative(folder));
  }

  private String name(Path file) {
    return workspace.relative(file).toString();
  }

  private void add(FileChange change, Writable content) {
    files.add(change.file(), workspace.directory().normalize().resolve(change.file()), content);
    changes.add(change);
    changedFiles.add(Path.of(change.file()));
  }
}
