package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one run of git printed. */
public record Git(boolean succeeded, Content output, String complaint) {
  /** Runs git in a folder. {@code subject} is what it reads, for messages. */
  public static Git run(Path directory, String subject, String... arguments) {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(arguments));
    try {
      Process git = new ProcessBuilder(command).directory(directory.toFile()).start();
      git.getOutputStream().close();
      try (InputStream out = git.getInputStream();
          InputStream err = git.getErrorStream()) {
        Content output = Content.read(subject, out);
        String complaint = new String(err.readAllBytes(), StandardCharsets.UTF_8).strip();
        return new Git(git.waitFor() == 0, output, complaint);
      } finally {
        git.destroy();
      }
    } catch (IOException e) {
      throw IoErrors.cannot("run git to read", subject, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BadInputException(Location.of(subject), "Interrupted while git was reading it.");
    }
  }
}
