package dev.overbridge;

import dev.overbridge.adopt.AdoptRules;
import dev.overbridge.adopt.EntryPoint;
import dev.overbridge.adopt.GeneratedFile;
import dev.overbridge.adopt.GoPackage;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.finding.Rule;
import dev.overbridge.golang.GoFile;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.ResolvedTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Go file for one place, and what there is to say of the code around it. */
record GoOutput(String text, List<Finding> findings) {
  private static final String MAIN = "main";

  static GoOutput of(
      Workspace workspace,
      Path file,
      @Nullable String goPackage,
      PulumiSchema schema,
      ResolvedTable rows) {
    if (goPackage != null && !GoFile.isPackageName(goPackage)) {
      throw new BadInputException(
          Location.NONE,
          "\"" + goPackage + "\" cannot name a Go package: it takes an identifier, such as main.");
    }
    Path directory = workspace.directory();
    GeneratedFile earlier = GeneratedFile.at(file.toString(), directory.resolve(file));
    GoPackage beside = GoPackage.read(directory, file.resolveSibling(""));
    String name = goPackage != null ? goPackage : beside.name();
    if (name == null || !GoFile.isPackageName(name)) {
      name = Objects.requireNonNullElse(earlier.goPackage(), MAIN);
    }

    EntryPoint entry = new EntryPoint(command(workspace, file, beside));
    boolean unused = entry.ignoresGoFile() && !new EntryPoint(beside).usesGoFile();
    return new GoOutput(
        GoFile.render(schema, rows, name, entry.kind(earlier.kind())),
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

  static List<Rule> rules() {
    return List.of(AdoptRules.GO_FILE_UNUSED);
  }
}
