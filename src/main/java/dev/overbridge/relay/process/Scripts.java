package dev.overbridge.relay.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;

/** Writes shell code. */
final class Scripts {
  static final String FIRST_LINE = "#!/bin/sh\n";

  private Scripts() {}

  static String named(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Scripts.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  static String quoted(Object text) {
    return "'" + text.toString().replace("'", "'\\''") + "'";
  }

  /** Sets a variable that only the stand-ins see. */
  static String set(String name, Object value) {
    return "overbridge_" + name + "=" + quoted(value) + "\n";
  }

  /** Returns the commands that turn one environment into another. */
  static String changes(Map<String, String> from, Map<String, String> to) {
    StringBuilder commands = new StringBuilder();
    for (String name : from.keySet()) {
      if (!to.containsKey(name)) {
        commands.append(export(name, ""));
      }
    }
    for (Map.Entry<String, String> variable : to.entrySet()) {
      if (!variable.getValue().equals(from.get(variable.getKey()))) {
        commands.append(export(variable.getKey(), variable.getValue()));
      }
    }
    return commands.toString();
  }

  /** Sets a variable of the environment, or unsets it if the value is empty. */
  static String export(String name, String value) {
    return value.isEmpty() ? "unset " + name + "\n" : "export " + name + "=" + quoted(value) + "\n";
  }

  /** Writes a script in one step, over whatever is there. */
  static void write(Path file, String text) throws IOException {
    Path draft = file.resolveSibling("." + Folders.name(file));
    Files.writeString(draft, FIRST_LINE + text);
    Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rwx------"));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
