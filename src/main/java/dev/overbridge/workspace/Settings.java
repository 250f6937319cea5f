package dev.overbridge.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that a request names. What is null is looked for in the provider's repository.
 *
 * @param directory where relative paths start
 */
public record Settings(
    Path directory,
    @Nullable InputSource schema,
    @Nullable InputSource table,
    @Nullable InputSource metadata,
    @Nullable InputSource probed,
    @Nullable String providerName) {

  public static Settings in(Path directory) {
    return new Settings(directory, null, null, null, null, null);
  }
}
