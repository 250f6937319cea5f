package dev.overbridge.probe;

import dev.overbridge.files.IoErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Digests of source files, less the line ends that git may have changed. */
final class SourceDigest {
  private final MessageDigest digest;

  private SourceDigest() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns the digest of the files in a module that go into a build. */
  static String ofGoCode(Path folder) {
    SourceDigest sources = new SourceDigest();
    sources.addGoCode(folder, "");
    return sources.text();
  }

  /** Returns the digest of a folder's patches, or null if it has none. */
  static @Nullable String ofPatches(Path folder) {
    List<Path> files =
        entries(folder).stream().filter(file -> file.toString().endsWith(".patch")).toList();
    SourceDigest patches = new SourceDigest();
    files.forEach(file -> patches.add(String.valueOf(file.getFileName()), file));
    return files.isEmpty() ? null : patches.text();
  }

  private void addGoCode(Path folder, String prefix) {
    for (Path entry : entries(folder)) {
      String name = String.valueOf(entry.getFileName());
      if (name.startsWith(".")
          || name.startsWith("_")
          || name.equals("testdata")
          || name.equals("vendor")) {
        continue;
      }
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        addGoCode(entry, prefix + name + "/");
      } else if (name.endsWith(".go") && !name.endsWith("_test.go") && Files.isRegularFile(entry)) {
        add(prefix + name, entry);
      }
    }
  }

  private void add(String name, Path file) {
    try {
      digest.update((name + "\0").getBytes(StandardCharsets.UTF_8));
      digest.update(
          Files.readString(file, StandardCharsets.ISO_8859_1)
              .replace("\r", "")
              .getBytes(StandardCharsets.ISO_8859_1));
    } catch (IOException e) {
      throw IoErrors.cannot("read", file.toString(), e);
    }
  }

  private static List<Path> entries(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> listed = Files.list(folder)) {
      return listed.sorted(Comparator.comparing(Path::toString)).toList();
    } catch (IOException e) {
      throw IoErrors.cannot("read", folder.toString(), e);
    }
  }

  private String text() {
    return "sha256:" + HexFormat.of().formatHex(digest.digest());
  }
}
