package dev.overbridge.adopt;

import dev.overbridge.files.Content;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a provider's CI needs: the workflow of checks, and Overbridge among the tools of mise. */
public final class CiFiles {
  private static final String WORKFLOWS = ".github/workflows/";

  /**
   * One file's change.
   *
   * @param text the new content, or null if the file is kept
   */
  public record Planned(FileChange change, @Nullable String text) {}

  private final Path directory;
  private final Path root;
  private final @Nullable ReleasePin release;
  private final List<Planned> planned = new ArrayList<>();
  private final List<String> leftToDo = new ArrayList<>();

  /**
   * Plans the changes, and writes nothing.
   *
   * @param root the repository's path from {@code directory}
   */
  public CiFiles(Path directory, Path root, String provider, @Nullable ReleasePin release) {
    this.directory = directory;
    this.root = root;
    this.release = release;
    // make ci-mgmt deletes every workflow whose name does not begin like this.
    planWorkflow(WORKFLOWS + provider + "-overbridge.yml");
    planMise(root.resolve("mise.toml"));
  }

  public List<Planned> planned() {
    return planned;
  }

  /** Returns sentences that say what only a person can do. */
  public List<String> leftToDo() {
    return leftToDo;
  }

  private void planWorkflow(String name) {
    Path file = root.resolve(name);
    Path checkout = enclosingCheckout();
    if (checkout != null && Files.exists(checkout.resolve(name))) {
      if (release != null) {
        leftToDo.add("See that " + name + ", above this folder, uses " + release.action() + ".");
      }
      return;
    }
    if (checkout != null) {
      leftToDo.add(
          ("GitHub reads workflows only at the root of a git repository. Move " + file)
              + " there, and set the action's input directory to this provider's folder.");
    }
    Content present = read(file);
    String text = present == null ? Workflow.UNPINNED : present.text();
    if (release != null && !text.contains(release.action())) {
      if (Workflow.isUnedited(text)) {
        text = Workflow.using(release.action());
      } else {
        leftToDo.add(file + " has been edited, so have it use " + release.action() + " yourself.");
      }
    } else if (Workflow.isUnedited(text) && !text.contains("uses:")) {
      leftToDo.add(
          (file + " fails until it knows where to get Overbridge.")
              + " Run overbridge init --from OWNER/REPO, with the GitHub repository that releases it.");
    }
    plan(file, present, text, "it runs the checks on each pull request");
  }

  private void planMise(Path file) {
    Content present = read(file);
    MiseConfig config = new MiseConfig(present == null ? "" : present.text());
    if (release == null) {
      if (!config.hasOverbridge()) {
        leftToDo.add(
            "Every CI job that makes the schema needs overbridge on its PATH."
                + (" overbridge init --from OWNER/REPO adds it to " + file + "."));
      }
      return;
    }
    String text = config.with(release);
    if (text == null) {
      planned.add(
          new Planned(FileChange.kept(file.toString(), "init cannot edit it safely"), null));
      leftToDo.add(
          ("Make this the one entry for Overbridge among the tools of " + file + ": ")
              + MiseConfig.entry(release));
    } else {
      plan(
          file,
          present,
          text,
          "it installs Overbridge " + ReleasePin.VERSION + " in the CI's jobs");
    }
  }

  private void plan(Path file, @Nullable Content present, String text, String purpose) {
    String name = file.toString();
    if (present == null) {
      planned.add(new Planned(FileChange.created(name, purpose, text), text));
    } else if (present.text().equals(text)) {
      planned.add(new Planned(FileChange.kept(name, "it is there already"), null));
    } else {
      planned.add(
          new Planned(
              FileChange.edited(name, purpose, present.text(), text), present.mark() + text));
    }
  }

  /** Returns the git checkout of which the provider is only a subfolder, or null. */
  private @Nullable Path enclosingCheckout() {
    Path start = directory.resolve(root).toAbsolutePath().normalize();
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(".git"))) {
        return folder.equals(start) ? null : folder;
      }
    }
    return null;
  }

  private @Nullable Content read(Path file) {
    Path path = directory.resolve(file);
    return Files.exists(path) ? Content.read(file.toString(), path) : null;
  }
}
