package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words the system's failures for the user. */
public final class IoErrors {
  private IoErrors() {}

  /** Returns the error for a file that could not be read, written or run, as {@code verb} says. */
  public static BadInputException cannot(String verb, String name, IOException cause) {
    BadInputException error =
        new BadInputException(Location.of(name), "Cannot " + verb + " it: " + reason(cause) + ".");
    error.initCause(cause);
    return error;
  }

  public static BadInputException outOfMemory(Location location) {
    return new BadInputException(
        location,
        "The input does not fit in the "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB that Java may use. Allow more, for example with OVERBRIDGE_OPTS=-Xmx8g.");
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    String reason =
        cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, "input or output failed");
  }
}
