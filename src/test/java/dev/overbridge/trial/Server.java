package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real server on loopback, asked directly and never through a provider. */
interface Server extends Closeable {
  static Server start(String family, Path folder) throws IOException {
    return switch (family) {
      case "postgresql" -> new SqlServer(folder);
      case "vault" -> new VaultServer(folder);
      case "aws" -> new MotoServer(folder);
      case "files" -> new FileServer(folder);
      default -> throw new IllegalArgumentException("No server for " + family);
    };
  }

  /** Returns what templates need to reach the server. */
  Map<String, Object> variables();

  /** Returns what providers need in their environment. */
  default Map<String, String> environment() {
    return Map.of();
  }

  /** Returns an answer for each request, which is empty or null for an object that is absent. */
  List<JsonNode> look(List<Object> requests) throws IOException;

  void change(List<Object> requests) throws IOException;
}
