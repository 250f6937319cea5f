package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** moto, which imitates AWS, asked through boto3. */
final class MotoServer implements Server {
  private final ServerProcess server;
  private final Process client;

  MotoServer(Path folder) throws IOException {
    assertThat(NetworkInterface.networkInterfaces())
        .as("dummy keys are used only where there is no network")
        .allMatch(each -> each.getName().equals("lo"));
    server = new ServerProcess(folder, "moto/bin/moto_server", "-H", "127.0.0.1", "-p", "PORT");
    server.await(
        () -> {
          new Socket(InetAddress.getLoopbackAddress(), server.port).close();
          return true;
        });
    String python = RealProviders.tools().resolve("servers/moto/bin/python").toString();
    ProcessBuilder builder =
        new ProcessBuilder(python, "-c", Data.resource("moto-client.py"), server.address())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().clear();
    builder.environment().putAll(Data.merged(environment(), Map.of("HOME", folder.toString())));
    client = builder.start();
  }

  @Override
  public Map<String, Object> variables() {
    return Map.of("port", server.port);
  }

  @Override
  public Map<String, String> environment() {
    return Map.of("AWS_ENDPOINT_URL", server.address(), "AWS_EC2_METADATA_DISABLED", "true");
  }

  @Override
  public List<JsonNode> look(List<Object> requests) throws IOException {
    List<JsonNode> answers = new ArrayList<>();
    for (Object request : requests) {
      client.outputWriter().write(Data.JSON.writeValueAsString(request) + "\n");
      client.outputWriter().flush();
      JsonNode reply = Data.JSON.readTree(client.inputReader().readLine());
      if (reply.has("error")) {
        throw new IOException(request + ": " + reply);
      }
      answers.add(reply.path("value"));
    }
    return answers;
  }

  @Override
  public void change(List<Object> requests) throws IOException {
    look(requests);
  }

  @Override
  public void close() {
    client.destroyForcibly().onExit().join();
    server.close();
  }
}
