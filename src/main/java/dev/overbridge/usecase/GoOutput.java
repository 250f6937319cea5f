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
import java.util.List;
import java.util.Objects;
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

    EntryPoint entry = new EntryPoint(command(workspace, file, beside));
    boolean unused = entry.ignoresGoFile() && !new EntryPoint(beside).usesGoFile();
    return new GoOutput(
        GoFile.render(rows, name, entry.kind(earlier.kind())),
        unused ? List.of(entry.unusedWarning(file.toString())) : List.of());
  }

  /** Returns whether a Go file is at this place, or the code beside it cannot build without one. */
  static boolean isExpected(Workspace workspace, Path file) {
    Path directory = workspace.directory();
    return Files.exists(directory.resolve(file))
        || (Files.exists(directory.resolve(file).resolveSibling("main.go"))
            && new EntryPoint(GoPackage.read(directory, file.resolveSibling(""))).lacksGoFile());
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
