package dev.overbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.report.Terminal;
import dev.overbridge.testing.DemoRepository;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that exits with 2 has changed no file, and says whose fault it is. */
class FailedRunTest {
  private interface Mishap {
    void strike() throws IOException;
  }

  private static final Mishap FULL_DISK =
      () -> {
        throw new IOException("No space left on device");
      };

  @TempDir Path root;

  /** Runs a command whose standard output fails, and returns its standard error. */
  private String fail(Mishap mishap, String... args) {
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            mishap.strike();
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(InputStream.nullInputStream(), out, err, root, Terminal.PLAIN, Terminal.PLAIN);
    assertThat(Main.run(console, args)).isEqualTo(2);
    return err.toString(UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"apply --go", "apply --out new.json --format json", "init"})
  void aResultThatCannotBePrintedChangesNoFile(String command) throws IOException {
    DemoRepository repository = DemoRepository.copyTo(root);
    repository.write(DemoRepository.TABLE, Files.readString(Path.of("overrides/demo.yaml")));
    var before = repository.snapshot();

    assertThat(fail(FULL_DISK, command.split(" "))).contains("No space left on device");

    assertThat(repository.snapshot()).isEqualTo(before);
    assertThat(repository.run((Object[]) command.split(" ")).status()).isLessThan(2);
    assertThat(repository.snapshot()).isNotEqualTo(before);
  }

  @Test
  void aProbeThatCannotBePrintedKeepsTheOldOne() throws IOException {
    String binary = FakeProvider.install(root, 5, "unix").toString();
    Path probed = Files.writeString(root.resolve("probed.json"), "old");

    assertThat(fail(FULL_DISK, "probe", binary, "--resource=fake_plain", "--out=probed.json"))
        .contains("No space left on device");
    assertThat(probed).hasContent("old");
  }

  @Test
  void aFaultOfAnyKindSaysThatItIsOneAndChangesNoFile() throws IOException {
    DemoRepository repository = DemoRepository.copyTo(root);
    var before = repository.snapshot();
    List<Mishap> faults =
        List.of(
            () -> {
              throw new IllegalStateException("hunter2");
            },
            () -> {
              throw new AssertionError("hunter2");
            },
            () -> {
              throw new NoClassDefFoundError("hunter2");
            });

    for (Mishap fault : faults) {
      assertThat(fail(fault, "init")).contains("a fault of its own").doesNotContain("hunter2");
      assertThat(repository.snapshot()).isEqualTo(before);
    }
  }
}
