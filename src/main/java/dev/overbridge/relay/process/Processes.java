package dev.overbridge.relay.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the system shows of a running process. Linux shows the most. */
final class Processes {
  private Processes() {}

  /** Returns the words after the program's name, or none if the system does not show them. */
  static List<String> arguments(long pid) {
    List<String> words = fields(pid, "cmdline");
    if (words != null) {
      return words.subList(1, words.size());
    }
    return List.of(
        ProcessHandle.of(pid).flatMap(process -> process.info().arguments()).orElse(new String[0]));
  }

  /** Returns the environment with which it started, or null. */
  static @Nullable Map<String, String> environment(long pid) {
    List<String> variables = fields(pid, "environ");
    return variables == null ? null : variables(variables);
  }

  /** Returns the ids of this process and of those above it. */
  static Set<Long> ancestors() {
    Set<Long> pids = new HashSet<>();
    ProcessHandle process = ProcessHandle.current();
    while (process != null && pids.add(process.pid())) {
      process = process.parent().orElse(null);
    }
    return pids;
  }

  static Map<String, String> variables(List<String> assignments) {
    Map<String, String> environment = new HashMap<>();
    for (String variable : assignments) {
      int equals = variable.indexOf('=');
      if (equals > 0) {
        environment.put(variable.substring(0, equals), variable.substring(equals + 1));
      }
    }
    return environment;
  }

  private static @Nullable List<String> fields(long pid, String file) {
    try {
      byte[] bytes = Files.readAllBytes(Path.of("/proc", String.valueOf(pid), file));
      return bytes.length == 0 ? null : fields(bytes);
    } catch (IOException e) {
      return null;
    }
  }

  /** Splits texts that each end in a zero byte. */
  static List<String> fields(byte[] bytes) {
    List<String> fields = List.of(new String(bytes, StandardCharsets.UTF_8).split("\0", -1));
    return fields.subList(0, fields.size() - 1);
  }
}
