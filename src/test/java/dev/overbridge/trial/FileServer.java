package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The local file system. */
record FileServer(Path folder) implements Server {
  @Override
  public Map<String, Object> variables() {
    return Map.of("folder", folder.toString());
  }

  @Override
  public List<JsonNode> look(List<Object> requests) throws IOException {
    List<JsonNode> answers = new ArrayList<>();
    for (Object request : requests) {
      Path file = Path.of(request.toString());
      ObjectNode answer = Data.JSON.createObjectNode();
      if (Files.exists(file)) {
        answer.put("content", Files.readString(file));
        answer.put("mode", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
      }
      answers.add(answer);
    }
    return answers;
  }

  @Override
  public void change(List<Object> requests) {
    assertThat(requests).as("a file holds nothing but its content").isEmpty();
  }

  @Override
  public void close() {}
}
