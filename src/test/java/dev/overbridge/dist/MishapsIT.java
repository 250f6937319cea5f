package dev.overbridge.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real process on a schema as large as AWS's, about 80 MB, when its surroundings fail. */
class MishapsIT {
  private static final String APPLY = "\"$PROJECT\"/overbridge apply --table table.yaml ";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeALargeSchema() throws IOException {
    shell = new Shell(folder);
    writeSchema(folder.resolve("old.json"));
    shell.ok(
        """
        echo 'resources: {"big:index/thing1*": {deleteBeforeReplace: true}}' >table.yaml
        %s --schema old.json --out new.json
        mkdir work && cp old.json work/schema.json
        """
            .formatted(APPLY));
  }

  private static void writeSchema(Path file) throws IOException {
    String properties =
        "{\"name\": {\"type\": \"string\", \"description\": \"" + "word ".repeat(180) + "\"}}";
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("{\"name\": \"big\", \"types\": {");
      for (int i = 0; i < 76_000; i++) {
        out.write((i == 0 ? "" : ",") + "\n\"big:index/Part" + i + ":Part" + i + "\": ");
        out.write("{\"type\": \"object\", \"properties\": " + properties + "}");
      }
      out.write("}, \"resources\": {");
      for (int i = 0; i < 1_600; i++) {
        out.write((i == 0 ? "" : ",") + "\n\"big:index/thing" + i + ":Thing" + i + "\": ");
        out.write("{\"properties\": " + properties + ", \"inputProperties\": " + properties + "}");
      }
      out.write("}}");
    }
  }

  private static void assertRefused(Cli run, String cause) {
    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }

  @Test
  void aFullDiskLeavesTheOldFile() {
    Cli run =
        shell.run(
            """
            unshare -rm bash -ec '
              mount -t tmpfs -o size=100m none work && cp old.json work/schema.json
              status=0; %s --schema work/schema.json --go || status=$?
              cmp old.json work/schema.json && ls -A work && exit $status'
            """
                .formatted(APPLY));

    assertRefused(run, "No space left on device");
    assertThat(run.out()).isEqualTo("schema.json\n");
    assertRefused(shell.run(APPLY + "--schema old.json --out - >/dev/full"), "No space left");
  }

  @Test
  void aClosedPipeIsOneLine() {
    assertRefused(shell.run(APPLY + "--schema old.json --out - | head -c 1"), "Broken pipe");
  }

  @Test
  void runsAtOnceLeaveOneWholeFile() {
    String listing =
        shell.ok(
            """
            for run in 1 2 3; do %s --schema work/schema.json --go >/dev/null & pids+=($!); done
            for pid in "${pids[@]}"; do wait "$pid"; done
            cmp new.json work/schema.json && ls -A work
            """
                .formatted(APPLY));

    assertThat(listing).isEqualTo("overrides_gen.go\nschema.json\n");
  }

  /** Stops the process once its temporary file shows, and tries again if it was too late. */
  private String signalInMidWrite(String signal) {
    return shell.ok(
        """
        for try in $(seq 20); do
          cp old.json work/schema.json
          %s --schema work/schema.json >/dev/null &
          until compgen -G 'work/.overbridge-*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done
          kill -STOP $! || true
          if compgen -G 'work/.overbridge-*' >/dev/null; then
            kill -%s $!; kill -CONT $! || true; wait $! || true
            cmp -s old.json work/schema.json || cmp new.json work/schema.json
            ls -A work; exit
          fi
          kill -CONT $! || true; wait $!
        done
        exit 1
        """
            .formatted(APPLY, signal));
  }

  @Test
  void aKillInMidWriteLeavesAWholeFile() {
    assertThat(signalInMidWrite("TERM")).isEqualTo("schema.json\n");
    assertThat(signalInMidWrite("KILL")).contains("schema.json\n");
    shell.ok(APPLY + "--schema work/schema.json && cmp new.json work/schema.json");
  }

  @Test
  void tooLittleMemoryIsSaidPlainly() {
    for (String heap : new String[] {"40m", "88m"}) {
      assertRefused(
          shell.run("OVERBRIDGE_OPTS=-Xmx" + heap + " " + APPLY + "--schema work/schema.json"),
          "OVERBRIDGE_OPTS=-Xmx");
    }
  }

  @Test
  void aSchemaOfOneGigabyteIsPatched() {
    shell.ok(
        """
        padded() { cat "$1"; head -c 1000000000 /dev/zero | tr '\\0' ' '; }
        padded old.json >big.json
        %s --schema big.json --out - | cmp - <(padded new.json)
        """
            .formatted(APPLY));
  }
}
