package dev.overbridge.usecase;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.golang.GoFile;
import dev.overbridge.gosource.EntryPoint;
import dev.overbridge.gosource.GeneratedFile;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.workspace.Repository;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Go file for one place, and what there is to say of the code around it. */
record GoOutput(String text, List<Finding> findings) {
  private static final String MAIN = "main";

  static GoOutput of(
      Workspace workspace, Path file, @Nullable String goPackage, ResolvedTable rows) {
    if (goPackage != null && !GeneratedFile.isPackageName(goPackage)) {
      throw new BadInputException(
          Location.NONE,
          "\"" + goPackage + "\" cannot name a Go package: it takes an identifier, such as main.");
    }
    Path directory = workspace.directory();
    GeneratedFile earlier = GeneratedFile.at(file.toString(), directory.resolve(file));
    GoPackage beside = GoPackage.read(directory, file.resolveSibling(""));
    String name = goPackage != null ? goPackage : beside.name();
    if (name == null || !GeneratedFile.isPackageName(name)) {
      name = Objects.requireNonNullElse(earlier.goPackage(), MAIN);
    }

    if (goPackage == null
        && beside.name() == null
        && name.equals(MAIN)
        && isImported(workspace, file)) {
      // The file is new here, or was moved from beside main.go.
      name =
          String.valueOf(directory.resolve(file).normalize().resolveSibling("").getFileName())
              .replaceAll("\\W", "");
    }
    EntryPoint entry = new EntryPoint(command(workspace, file, beside));
    boolean unused = entry.ignoresGoFile() && !new EntryPoint(beside).usesGoFile();
    return new GoOutput(
        GoFile.render(rows, name, entry.kind(earlier.kind())),
        unused ? List.of(entry.unusedWarning(file.toString())) : List.of());
  }

  /** Returns the Go files that go with a schema: each that is there, and one that is missed. */
  static Set<Path> expected(Workspace workspace, Path schema) {
    Path directory = workspace.directory();
    Path beside = schema.resolveSibling(Repository.GO_FILE);
    Set<Path> files = new LinkedHashSet<>();
    if (Files.exists(directory.resolve(beside))
        || (Files.exists(directory.resolve(schema).resolveSibling("main.go"))
            && new EntryPoint(GoPackage.read(directory, schema.resolveSibling("")))
                .lacksGoFile())) {
      files.add(beside);
    }
    Repository repository = workspace.repository();
    if (repository != null && repository.schema().equals(directory.resolve(schema).normalize())) {
      for (Path file : repository.goFiles()) {
        files.add(file.equals(repository.goFile()) ? beside : workspace.relative(file));
      }
    }
    return files;
  }

  private static boolean isImported(Workspace workspace, Path file) {
    Repository repository = workspace.repository();
    return repository != null
        && workspace
            .directory()
            .resolve(file)
            .normalize()
            .resolveSibling("")
            .equals(repository.tree().importedFolder());
  }

  /** Returns the provider's command, which imports the Go file if that is in another package. */
  private static GoPackage command(Workspace workspace, Path file, GoPackage beside) {
    Repository repository =
        MAIN.equals(beside.name()) ? null : Repository.around(workspace.directory().resolve(file));
    return repository == null
        ? beside
        : GoPackage.read(workspace.directory(), workspace.relative(repository.command()));
  }
}
