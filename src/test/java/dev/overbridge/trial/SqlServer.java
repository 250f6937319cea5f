package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.audit.PostgresServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** PostgreSQL, asked in SQL. */
final class SqlServer implements Server {
  private final PostgresServer server;

  SqlServer(Path folder) throws IOException {
    server = new PostgresServer(folder);
  }

  @Override
  public Map<String, Object> variables() {
    return Map.of("port", server.port);
  }

  @Override
  public List<JsonNode> look(List<Object> requests) throws IOException {
    String answers = run(requests, "SELECT coalesce(jsonb_agg(answer), '[]') FROM (%s) answer;");
    return Data.JSON
        .readerFor(JsonNode.class)
        .<JsonNode>readValues("[" + answers.replace('\n', ',') + "]")
        .readAll();
  }

  @Override
  public void change(List<Object> requests) throws IOException {
    run(requests, "%s;");
  }

  private String run(List<Object> requests, String statement) throws IOException {
    String sql = requests.stream().map(statement::formatted).collect(Collectors.joining());
    return sql.isEmpty() ? "" : server.sql("postgres", sql);
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
