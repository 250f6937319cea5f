package dev.overbridge;

import dev.overbridge.usecase.ApplyRun;
import java.nio.file.Path;
import java.util.List;

/** What {@link Apply} did, or under {@linkplain Apply#check check} would do. */
public final class ApplyResult extends Result {
  private final boolean changed;
  private final List<Path> changedFiles;
  private final List<String> changedResources;
  private final boolean streamed;

  ApplyResult(ApplyRun.Done done) {
    super(done.report());
    this.changed = done.changed();
    this.changedFiles = List.copyOf(done.files());
    this.changedResources = List.copyOf(done.resources());
    this.streamed = done.streamed();
  }

  /** Returns whether any output differs from what was there. Under check, this is drift. */
  public boolean changed() {
    return changed;
  }

  /** Returns the files that were written, or under check would be. */
  public List<Path> changedFiles() {
    return changedFiles;
  }

  /** Returns the tokens of the resources whose marks or record differ from the input's. */
  public List<String> changedResources() {
    return changedResources;
  }

  /** Returns whether the schema was written to a stream. */
  public boolean streamed() {
    return streamed;
  }
}
