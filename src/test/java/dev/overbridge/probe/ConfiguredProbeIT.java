package dev.overbridge.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.plugin.FakeProvider;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A provider runs in a network namespace of its own. Needs user namespaces. */
class ConfiguredProbeIT {
  @TempDir Path folder;
  private ServerSocket listener;
  private Path binary;
  private List<String> greetings = List.of();

  @BeforeEach
  void listen() throws IOException {
    listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    binary = FakeProvider.installCloud(folder, listener.getLocalPort());
  }

  @AfterEach
  void nothingGotOutAndNothingIsLeft() throws IOException {
    List<String> heard = new ArrayList<>();
    try (ServerSocket closing = listener) {
      closing.setSoTimeout(100);
      while (true) {
        try (Socket caller = closing.accept()) {
          heard.add(new String(caller.getInputStream().readAllBytes(), UTF_8));
        }
      }
    } catch (SocketTimeoutException nobodyElse) {
      assertThat(heard.stream().distinct()).containsExactlyElementsOf(greetings);
    }
    assertThat(FakeProvider.logged(folder, "call")).noneMatch(call -> call.contains("Apply"));
    assertThat(FakeProvider.leftBehind(folder)).isEmpty();
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains("StubServer"));
  }

  private Cli probe(String before, String flags) {
    return new Shell(folder)
        .env("CLOUD_TOKEN", "hunter2")
        .run(
            "%s %s probe '%s' --jobs 1 --timeout 120 --resource-timeout 900 --format json %s"
                .formatted(before, FakeProvider.overbridge(), binary, flags));
  }

  @Test
  void configuresAProviderThatPanicsAndCutsItOff() throws IOException {
    Cli run = probe("", "");

    JsonNode json = run.json();
    assertThat(json.at("/resources/cloud_server").toString())
        .isEqualTo(
            "{\"image\":\"unknown\",\"label\":\"update\",\"name\":\"replace\",\"size\":\"unknown\"}");
    // The stub's answer would make one a refusal, and the other an update.
    assertThat(json.get("reasons").findValuesAsText("reason"))
        .containsExactly("needs-api", "needs-api");
    assertThat(json.at("/resources/cloud_note/text").asText()).isEqualTo("update");
    assertThat(json.at("/identities").toString())
        .isEqualTo("{\"cloud_server\":{\"required\":[\"name\"],\"optional\":[\"account\"]}}");
    assertThat(FakeProvider.logged(folder, "unreachable")).contains("configured");
    assertThat(FakeProvider.logged(folder, "interface")).containsOnly("lo");
    assertThat(FakeProvider.logged(folder, "settings"))
        .allMatch(
            sent ->
                sent.contains("https://127.0.0.1/") && sent.contains("use_msi=Bool[value=false]"));
    assertThat(FakeProvider.logged(folder, "answer"))
        .singleElement()
        .asString()
        .contains("access_token");
    assertThat(FakeProvider.logged(folder, "proxied")).containsExactly("{}");
    assertThat(FakeProvider.logged(folder, "env"))
        .contains("AWS_EC2_METADATA_DISABLED=true", "GCE_METADATA_HOST=127.0.0.1")
        .noneMatch(variable -> variable.contains("hunter2"));
    assertThat(run.status()).isZero();
  }

  @Test
  void usesTheUsersSettingsAndPrintsNoneOfThem() throws IOException {
    Files.writeString(folder.resolve("own.yaml"), "token: bad-secret\naccount: mine\n");

    Cli run = probe("", "--config own.yaml --out probed.json");

    assertThat(FakeProvider.logged(folder, "settings")).singleElement().asString().contains("mine");
    assertThat(run.out() + run.err())
        .contains("the token [secret] is not valid")
        .doesNotContain("bad-secret");
    assertThat(run.status()).isEqualTo(2);
    assertThat(folder.resolve("probed.json")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"unshare, Operation not permitted", "nsenter, Permission denied"})
  void staysUnconfiguredWhereTheSystemRefuses(String tool, String complaint) throws IOException {
    Path tools = Files.createDirectory(folder.resolve("tools"));
    Files.move(
        FakeProvider.script(tools, "echo " + complaint + " >&2; exit 1"), tools.resolve(tool));

    // With no namespace at all the provider gets through, which shows that the listener can hear.
    greetings = tool.equals("unshare") ? List.of("unconfigured") : List.of();

    JsonNode json = probe("PATH='" + tools + "':$PATH", "--resource cloud_server").json();

    assertThat(json.at("/findings/0/rule").asText()).isEqualTo("probe-unconfigured");
    assertThat(json.at("/findings/0/message").asText()).contains("network namespace", complaint);
    assertThat(json.get("reasons").findValuesAsText("reason")).containsOnly("crashed");
    assertThat(FakeProvider.logged(folder, "call")).noneMatch(call -> call.contains("Configure"));
  }

  @ParameterizedTest
  @CsvSource({"probe --unconfigured --resource cloud_note ", "audit --schema exec:"})
  void anUnconfiguredProviderIsCutOffToo(String command) throws IOException {
    String arguments = command + (command.endsWith(":") ? "" : " ") + binary;
    new Shell(folder).ok(FakeProvider.overbridge() + " " + arguments);

    assertThat(FakeProvider.logged(folder, "unreachable")).containsOnly("unconfigured");
  }
}
