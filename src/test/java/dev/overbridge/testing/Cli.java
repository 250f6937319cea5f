package dev.overbridge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.overbridge.cli.Console;
import dev.overbridge.cli.Main;
import dev.overbridge.report.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command, in this JVM. */
public record Cli(int status, String out, String err) {
  /** Runs in the project's root. Arguments are taken as their text. */
  public static Cli run(Object... args) {
    return runIn(Path.of(""), args);
  }

  public static Cli runIn(Path directory, Object... args) {
    return runWithInput(directory, new byte[0], args);
  }

  public static Cli runWithInput(Path directory, byte[] input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(input), out, err, directory, Terminal.PLAIN, Terminal.PLAIN);
    int status = Main.run(console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + this, e);
    }
  }
}
