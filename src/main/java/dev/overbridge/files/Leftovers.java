package dev.overbridge.files;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Path;

/** Clears away temporary folders. It needs Guava, which comes with the optional gRPC. */
public final class Leftovers {
  private Leftovers() {}

  /** Deletes all that can be deleted, and follows no link. */
  public static void delete(Path folder) {
    try {
      // The option is for systems such as macOS, where Java cannot hold a folder open.
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException expected) {
      // What is left is no reason to lose a run's result.
    }
  }
}
