package dev.overbridge.adopt;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.golang.GoFile;
import dev.overbridge.golang.ProviderKind;
import dev.overbridge.io.Content;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What an earlier Go file says of itself. It is read by lines, so a merge conflict is no bar.
 *
 * @param goPackage null if there is no such file
 */
public record GeneratedFile(@Nullable String goPackage, ProviderKind kind) {
  private static final String PACKAGE = "package ";
  private static final String KIND = "// Provider kind: ";

  /**
   * Reads the place where the Go file is about to be written.
   *
   * @throws BadInputException if some other file is there
   */
  public static GeneratedFile at(String name, Path file) {
    String text = Files.isRegularFile(file) ? Content.read(name, file).text() : "";
    if (!text.isBlank() && !GoFile.isGenerated(text)) {
      throw new BadInputException(
          Location.of(name),
          "Overbridge did not generate this file, and will not overwrite it. Rename or delete it.");
    }
    ProviderKind kind = ProviderKind.UNKNOWN;
    for (String line : text.lines().toList()) {
      if (line.startsWith(PACKAGE) && GoFile.isPackageName(line.substring(PACKAGE.length()))) {
        return new GeneratedFile(line.substring(PACKAGE.length()), kind);
      }
      for (ProviderKind each : ProviderKind.values()) {
        kind = line.equals(KIND + each.id()) ? each : kind;
      }
    }
    return new GeneratedFile(null, kind);
  }

  public boolean exists() {
    return goPackage != null;
  }
}
