package dev.overbridge.files;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads files as they are in a commit. */
public final class GitFiles {
  private final Path directory;
  private final String revision;
  private String complaint = "";

  public GitFiles(Path directory, String revision) {
    this.directory = directory;
    this.revision = revision;
    if (revision.isEmpty() || revision.startsWith("-")) {
      throw new BadInputException(Location.NONE, "\"" + revision + "\" is not a git revision.");
    }
  }

  /** Returns a file, by its path from the directory or else from the repository's root. */
  public Content read(String path) {
    Content content = find(path);
    if (content == null) {
      throw new BadInputException(
          Location.of(name(path)),
          "git cannot read it: " + complaint + " A shallow clone may need git fetch first.");
    }
    return content;
  }

  public @Nullable Content find(String path) {
    return show(path, "cat-file", "blob");
  }

  /** Returns the names of the plain files in a folder, which need not exist. */
  public List<String> list(String folder) {
    Content listing = show(folder, "ls-tree", "-z", "--full-tree");
    List<String> names = new ArrayList<>();
    for (String entry :
        (listing == null ? "" : new String(listing.bytes(), StandardCharsets.UTF_8))
            .split("\0", -1)) {
      // An entry starts with its mode, which is 100644 or 100755 for a plain file.
      if (entry.startsWith("100")) {
        names.add(entry.substring(entry.indexOf('\t') + 1));
      }
    }
    return names;
  }

  private @Nullable Content show(String path, String... command) {
    String[] arguments = Arrays.copyOf(command, command.length + 1);
    for (String spelling : List.of("./" + path, path)) {
      arguments[command.length] = revision + ":" + spelling;
      Git git = Git.run(directory, name(path), arguments);
      if (git.succeeded()) {
        return git.output();
      }
      complaint = git.complaint();
    }
    return null;
  }

  private String name(String path) {
    return "git:" + revision + ":" + path;
  }
}
