package dev.overbridge.workspace;

import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.EntryPoint;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.ProviderTree;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.text.Words;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The repository of a bridged provider, and where things are in it.
 *
 * @param command the folder {@code provider/cmd/pulumi-resource-NAME}
 */
public record Repository(Path root, Path command) {
  public static final String GO_FILE = "overrides_gen.go";

  public static final String METADATA = "bridge-metadata.json";
  private static final String SCHEMA = "schema.json";
  static final String PROBED = "probed.json";
  static final List<String> TABLES = List.of("overrides.yaml", "overrides.yml", "overrides.json");

  /** Returns the repository that holds {@code inside}, or null. Its paths are absolute. */
  public static @Nullable Repository around(Path inside) {
    Path start = inside.toAbsolutePath().normalize();
    for (Path root = start; root != null; root = root.getParent()) {
      List<Path> commands = commands(root.resolve("provider").resolve("cmd"), start);
      if (commands.size() == 1) {
        return new Repository(root, commands.get(0));
      }
      if (commands.size() > 1) {
        throw new BadInputException(
            Location.NONE,
            "This repository has several providers. Run this in the folder of one, or pass its"
                + " schema: "
                + Words.list(commands, "or")
                + ".");
      }
    }
    return null;
  }

  private static List<Path> commands(Path folder, Path start) {
    List<Path> all = new ArrayList<>();
    List<Path> withSchema = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return all;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (entry.getFileName().toString().startsWith("pulumi-resource-")
            && Files.isDirectory(entry)) {
          if (start.startsWith(entry)) {
            return List.of(entry);
          }
          (Files.exists(entry.resolve(SCHEMA)) ? withSchema : all).add(entry);
        }
      }
    } catch (IOException e) {
      throw IoErrors.cannot("read", folder.toString(), e);
    }
    List<Path> found = withSchema.isEmpty() ? all : withSchema;
    Collections.sort(found);
    return found;
  }

  /** Returns the folder of the provider's own Go package. */
  public Path provider() {
    return root.resolve("provider");
  }

  boolean isOf(String packageName) {
    return command.endsWith("pulumi-resource-" + packageName);
  }

  public Path schema() {
    return command.resolve(SCHEMA);
  }

  /** Returns the usual place of the Go file, beside main.go. */
  public Path goFile() {
    return command.resolve(GO_FILE);
  }

  /** Returns the generated files, and the one that main.go imports if that is missing. */
  public List<Path> goFiles() {
    List<Path> files = tree().generatedFiles();
    Path imported = tree().importedFolder();
    if (imported != null
        && files.stream().noneMatch(file -> imported.equals(file.getParent()))
        && !new EntryPoint(GoPackage.read(imported, Path.of(""))).usesGoFile()) {
      files.add(imported.resolve(GO_FILE));
    }
    return files;
  }

  public ProviderTree tree() {
    return new ProviderTree(provider(), command);
  }

  /** Returns the repository in which a schema has this path, going by the path alone, or null. */
  static @Nullable Repository ofSchema(Path schema) {
    Path command = schema.resolveSibling("").normalize();
    Repository repository = new Repository(command.resolve("../../..").normalize(), command);
    return command.resolveSibling("").equals(repository.provider().resolve("cmd"))
            && String.valueOf(command.getFileName()).startsWith("pulumi-resource-")
        ? repository
        : null;
  }

  /** Returns the Terraform provider that it bridges, or none or several if go.mod does not tell. */
  public List<UpstreamPin> upstream() {
    return UpstreamPin.in(provider(), name());
  }

  /** Returns the NAME of {@code pulumi-resource-NAME}. */
  public String name() {
    return String.valueOf(command.getFileName()).substring("pulumi-resource-".length());
  }

  public Path probed() {
    return provider().resolve(PROBED);
  }

  /** Returns the table, or where it would be. */
  public Path table() {
    List<String> present = new ArrayList<>();
    for (String name : TABLES) {
      if (Files.exists(provider().resolve(name))) {
        present.add(name);
      }
    }
    if (present.size() > 1) {
      throw new BadInputException(
          Location.of(provider().toString()),
          "A provider has one table, but here are " + Words.list(present, "and") + ".");
    }
    return provider().resolve(present.isEmpty() ? TABLES.get(0) : present.get(0));
  }
}
