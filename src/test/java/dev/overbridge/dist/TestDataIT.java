package dev.overbridge.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shared;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs .ci/fetch-test-data against a server on loopback, which lays the files out as GitHub does.
 */
class TestDataIT {
  private static final String FETCH = "\"$PROJECT\"/.ci/fetch-test-data";

  @TempDir Path folder;
  private final Map<String, Path> served = new ConcurrentHashMap<>();
  private HttpServer server;
  private Shell shell;
  private List<String[]> manifest;

  @BeforeEach
  void serve() throws IOException {
    List<String> lines = Files.readAllLines(Path.of(".ci/test-data.tsv"));
    manifest = lines.stream().skip(1).map(line -> line.split("\t", -1)).toList();
    manifest.forEach(entry -> served.put(address(entry), Shared.path(entry[0])));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          Path file = served.get(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(file == null ? 404 : 200, 0);
          if (file != null) {
            Files.copy(file, exchange.getResponseBody());
          }
          exchange.close();
        });
    server.start();
    shell =
        new Shell(folder)
            .env("no_proxy", "*")
            .env("OVERBRIDGE_TEST_DATA", folder.resolve("my data"))
            .env("OVERBRIDGE_TEST_DATA_URL", "http://127.0.0.1:" + server.getAddress().getPort());
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private static String address(String[] entry) {
    return "/" + entry[1] + "/" + entry[2] + "/" + entry[3];
  }

  @Test
  void downloadsEachFileOnceAndNoticesDamage() throws IOException {
    assertThat(shell.run(FETCH + " --check").err()).contains("is missing");

    shell.ok(FETCH);

    assertThat(shell.ok("find . -type f")).hasLineCount(manifest.size());
    for (String[] entry : manifest) {
      assertThat(Files.mismatch(folder.resolve("my data/" + entry[0]), Shared.path(entry[0])))
          .isEqualTo(-1);
    }
    served.clear();
    shell.ok(FETCH);
    Files.writeString(folder.resolve("my data/" + manifest.get(0)[0]), "{}");
    assertRefused(shell.run(FETCH + " --check"), "wrong checksum");
  }

  @Test
  void keepsNothingOfAWrongOrMissingFile() {
    served.put(address(manifest.get(0)), Path.of("pom.xml"));
    assertRefused(shell.run(FETCH), "does not have the checksum");
    served.clear();
    assertRefused(shell.run(FETCH), "cannot download");

    assertThat(shell.ok("find . -type f")).isEmpty();
  }

  private static void assertRefused(Cli run, String cause) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
  }
}
