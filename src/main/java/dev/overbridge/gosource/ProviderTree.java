package dev.overbridge.gosource;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Go files in a provider's module, in whichever package. All paths are absolute. */
public final class ProviderTree {
  private static final int DEEPEST = 5;
  private static final int HEADER_BYTES = 1024;
  private static final Set<String> NOT_BUILT = Set.of("testdata", "vendor", "node_modules");
  private static final Set<String> SERVER_MAKERS =
      Set.of(
          EntryPoint.BRIDGE + "tfbridge.NewProvider",
          EntryPoint.BRIDGE + "pf/tfbridge.NewProviderServer",
          EntryPoint.BRIDGE + "pf/tfbridge.MakeMuxedServer");

  private final Path module;
  private final Path command;

  /** Takes the folder of go.mod, and that of main.go. */
  public ProviderTree(Path module, Path command) {
    this.module = module;
    this.command = command;
  }

  /** Returns the module's import path, or null if it has no go.mod. */
  public @Nullable String modulePath() {
    return Files.exists(module.resolve(GoModule.FILE)) ? GoModule.read(module).path() : null;
  }

  /** Returns the folder from which main.go imports the Go file, or null if it does not. */
  public @Nullable Path importedFolder() {
    String imported = new EntryPoint(GoPackage.read(command, Path.of(""))).importOfGoFile();
    String own = imported == null ? null : modulePath();
    return imported != null && own != null && (imported + "/").startsWith(own + "/")
        ? module.resolve("." + imported.substring(own.length())).normalize()
        : null;
  }

  /** Returns each file that Overbridge generated, under any name. */
  public List<Path> generatedFiles() {
    List<Path> generated = new ArrayList<>();
    for (Path file : goFiles()) {
      try (InputStream in = Files.newInputStream(file)) {
        if (new String(in.readNBytes(HEADER_BYTES), StandardCharsets.UTF_8)
            .replace("\ufeff", "")
            .lines()
            .anyMatch(GeneratedFile.MARK::equals)) {
          generated.add(file);
        }
      } catch (IOException e) {
        throw IoErrors.cannot("read", file.toString(), e);
      }
    }
    return generated;
  }

  /**
   * Returns where a test makes the provider's server itself, without the Go file round it.
   *
   * @param directory where the paths in the result start
   */
  public List<Location> bareServersInTests(Path directory) {
    List<Location> places = new ArrayList<>();
    for (Path file : goFiles()) {
      if (file.toString().endsWith("_test.go")) {
        try {
          String name = directory.normalize().relativize(file).toString();
          places.addAll(bareServers(GoCode.parse(name, Content.read(name, file).text())));
        } catch (BadInputException doesNotParse) {
          // Such a test does not run.
        }
      }
    }
    return places;
  }

  private static List<Location> bareServers(GoCode test) {
    List<Location> places = new ArrayList<>();
    if (test.root().find(EntryPoint.WRAPPER).isEmpty()) {
      for (GoCode.Import each : test.imports()) {
        for (GoNode use : test.root().find(each.name())) {
          if (SERVER_MAKERS.contains(each.path().text + use.next().text + use.next().next().text)) {
            places.add(test.location(use));
          }
        }
      }
    }
    return places;
  }

  private List<Path> goFiles() {
    List<Path> files = new ArrayList<>();
    collect(module, DEEPEST, files);
    Collections.sort(files);
    return files;
  }

  private void collect(Path folder, int depth, List<Path> files) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        boolean isAnotherProvider = name.startsWith("pulumi-resource-") && !entry.equals(command);
        if (GoPackage.isHidden(name) || NOT_BUILT.contains(name) || isAnotherProvider) {
          continue;
        }
        if (name.endsWith(".go") && Files.isRegularFile(entry)) {
          files.add(entry);
        } else if (depth > 0 && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          collect(entry, depth - 1, files);
        }
      }
    } catch (IOException e) {
      throw IoErrors.cannot("read", folder.toString(), e);
    }
  }
}
