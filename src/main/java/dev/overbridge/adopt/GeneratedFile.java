package dev.overbridge.adopt;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.golang.GoFile;
import dev.overbridge.io.Content;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tells Overbridge's Go file from anybody else's. Goes by lines, so a merge conflict is no bar. */
public final class GeneratedFile {
  private static final String PACKAGE = "package ";

  private GeneratedFile() {}

  /**
   * Returns the package of the Go file that is there, or null if there is none.
   *
   * @throws BadInputException if some other file is there
   */
  public static @Nullable String claim(String name, Path file) {
    String text = Files.isRegularFile(file) ? Content.read(name, file).text() : "";
    if (!text.isBlank() && !GoFile.isGenerated(text)) {
      throw new BadInputException(
          Location.of(name),
          "Overbridge did not generate this file, and will not overwrite it. Rename or delete it.");
    }
    for (String line : text.lines().toList()) {
      if (line.startsWith(PACKAGE) && GoFile.isPackageName(line.substring(PACKAGE.length()))) {
        return line.substring(PACKAGE.length());
      }
    }
    return null;
  }
}
