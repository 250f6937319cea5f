package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A Vault dev server, asked over HTTP. */
final class VaultServer implements Server {
  private static final Pattern ABSENT =
      Pattern.compile("cannot fetch sysview|Could not find header");

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ServerProcess process;

  VaultServer(Path folder) throws IOException {
    process =
        new ServerProcess(
            folder,
            "vault",
            "server",
            "-dev",
            "-dev-no-store-token",
            "-dev-root-token-id=trial",
            "-dev-listen-address=127.0.0.1:PORT");
    // A dev server makes this mount last.
    process.await(
        () ->
            send(
                Data.JSON.valueToTree(
                    Map.of("post", "secret/config", "body", Map.of("max_versions", 10)))));
  }

  @Override
  public Map<String, Object> variables() {
    return Map.of("port", process.port);
  }

  @Override
  public List<JsonNode> look(List<Object> requests) throws IOException {
    List<JsonNode> answers = new ArrayList<>();
    for (Object request : requests) {
      answers.add(send(Data.JSON.valueToTree(request)));
    }
    return answers;
  }

  @Override
  public void change(List<Object> requests) throws IOException {
    look(requests);
  }

  private JsonNode send(JsonNode request) throws IOException {
    boolean isRead = request.isTextual();
    String path = (isRead ? request : request.path("post")).asText();
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(URI.create(process.address() + "/v1/" + path))
            .header("X-Vault-Token", "trial");
    if (!isRead) {
      builder.POST(HttpRequest.BodyPublishers.ofString(request.path("body").toString()));
    }
    HttpResponse<String> response;
    try {
      response = client.send(builder.build(), HttpResponse.BodyHandlers.ofString());
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
    if (isRead && (response.statusCode() == 404 || ABSENT.matcher(response.body()).find())) {
      return NullNode.getInstance();
    }
    if (response.statusCode() >= 300) {
      throw new IOException(path + ": " + response.body());
    }
    return Data.JSON.readTree(response.body()).path("data");
  }

  @Override
  public void close() {
    process.close();
  }
}
