package dev.overbridge.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBatchTest {
  @TempDir Path folder;

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private static boolean write(Path file, String text) {
    FileBatch batch = new FileBatch();
    boolean changed = batch.add("name", file, Writable.of(text));
    batch.commit(() -> {});
    return changed;
  }

  @Test
  void keepsTheModeAndWritesThroughALink() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r-x"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));

    assertThat(write(link, "new")).isTrue();

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw-r-x");
    assertThat(names()).containsExactly("file", "link");
  }

  @Test
  void leavesAnUnchangedFileAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "same");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1000));

    assertThat(write(file, "same")).isFalse();
    assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(1000);
    assertThat(write(file, "sam")).isTrue();
    assertThat(write(file, "same")).isTrue();
  }

  @Test
  void aFailedWriteChangesNoFile() throws IOException {
    Path first = Files.writeString(folder.resolve("first"), "old");
    FileBatch batch = new FileBatch();
    batch.add("first", first, Writable.of("new"));
    batch.add(
        "second",
        folder.resolve("second"),
        out -> {
          out.write('x');
          throw new IOException("No space left on device");
        });

    assertThatThrownBy(() -> batch.commit(() -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("second: error: Cannot write it: No space left on device.");
    assertThat(first).hasContent("old");
    assertThat(names()).containsExactly("first");
  }

  @Test
  void aFailedRenameUndoesTheEarlierOnes() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "old");
    FileBatch batch = new FileBatch();
    batch.add("old", old, Writable.of("new"));
    batch.add("fresh", folder.resolve("fresh"), Writable.of("new"));
    batch.add("blocked", folder.resolve("blocked"), Writable.of("new"));
    Files.createDirectories(folder.resolve("blocked/inside"));

    assertThatThrownBy(() -> batch.commit(() -> {})).hasMessageStartingWith("blocked: ");
    assertThat(old).hasContent("old");
    assertThat(names()).containsExactly("blocked", "old");
  }

  @Test
  void sweepsWhatAKilledRunLeftButNotWhatALiveOneWrites() throws IOException {
    Path abandoned = Files.writeString(folder.resolve(".overbridge-1.new.tmp"), "half");
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(1000));
    Files.writeString(folder.resolve(".overbridge-2.new.tmp"), "half");

    write(folder.resolve("file"), "text");

    assertThat(names()).containsExactly(".overbridge-2.new.tmp", "file");
  }

  @Test
  void refusesTwoOutputsInOneFile() {
    FileBatch batch = new FileBatch();
    batch.add("a", folder.resolve("a"), Writable.of("1"));
    assertThatThrownBy(() -> batch.add("./a", folder.resolve("./a"), Writable.of("2")))
        .hasMessageContaining("Two outputs");
  }

  @Test
  void sweepsABackupThatIsLeftAloneEvenWithNothingToWrite() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "text");
    for (String name : List.of("1.old.tmp", "2.old.tmp", "2.use.tmp", "notes.txt")) {
      Path left = Files.writeString(folder.resolve(".overbridge-" + name), "old");
      Files.setLastModifiedTime(left, FileTime.fromMillis(1000));
    }

    assertThat(write(file, "text")).isFalse();

    assertThat(names()).containsExactly(".overbridge-notes.txt", "file");
  }

  @Test
  void aFailedReportUndoesTheWriteThoughAnotherRunSweeps() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    FileBatch batch = new FileBatch();
    batch.add("file", file, Writable.of("new"));
    Runnable report =
        () -> {
          write(folder.resolve("other"), "text");
          throw new IllegalStateException("no report");
        };

    assertThatThrownBy(() -> batch.commit(report)).hasMessage("no report");
    assertThat(file).hasContent("old");
    assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(1000);
    assertThat(names()).containsExactly("file", "other");
  }
}
