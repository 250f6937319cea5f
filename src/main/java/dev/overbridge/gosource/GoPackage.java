package dev.overbridge.gosource;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The Go files of one folder that go into a build, less those that Overbridge generated. */
public final class GoPackage {
  public final List<GoCode> files = new ArrayList<>();

  /** Why the files that are not among {@link #files} could not be read. */
  public final List<Finding> faults = new ArrayList<>();

  /** Whether Overbridge generated a file here, under any name. */
  boolean hasGeneratedFile;

  /** The kind of provider that the generated file here was written for. */
  ProviderKind generatedFor = ProviderKind.UNKNOWN;

  private GoPackage() {}

  /**
   * Reads a folder, which need not exist.
   *
   * @param folder its path from {@code directory}, by which findings name its files
   */
  public static GoPackage read(Path directory, Path folder) {
    return of(
        fileNames(directory.resolve(folder)),
        name ->
            Content.read(folder.resolve(name).toString(), directory.resolve(folder).resolve(name)));
  }

  /** Reads those of a folder's files that go into a build. */
  public static GoPackage of(List<String> fileNames, Function<String, Content> reader) {
    GoPackage read = new GoPackage();
    for (String name : fileNames) {
      if (name.endsWith(".go") && !name.endsWith("_test.go") && !isHidden(name)) {
        try {
          read.add(reader.apply(name));
        } catch (BadInputException e) {
          read.faults.addAll(e.findings());
        }
      }
    }
    return read;
  }

  /** Go ignores a file or a folder with such a name. */
  static boolean isHidden(String name) {
    return name.startsWith(".") || name.startsWith("_");
  }

  private static List<String> fileNames(Path folder) {
    List<String> names = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return names;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (Files.isRegularFile(entry)) {
          names.add(entry.getFileName().toString());
        }
      }
    } catch (IOException e) {
      throw IoErrors.cannot("read", folder.toString(), e);
    }
    Collections.sort(names);
    return names;
  }

  private void add(Content content) {
    String text = content.text();
    if (GeneratedFile.isGenerated(text)) {
      hasGeneratedFile = true;
      generatedFor = GeneratedFile.of(text).kind();
    } else {
      GoCode code = GoCode.parse(content.name(), content.mark() + text);
      if (!code.isIgnored()) {
        files.add(code);
      }
    }
  }

  /** Returns the package's name, or null if no file gives one. */
  public @Nullable String name() {
    for (GoCode file : files) {
      GoNode name = file.packageName();
      if (name != null) {
        return name.text;
      }
    }
    return null;
  }
}
