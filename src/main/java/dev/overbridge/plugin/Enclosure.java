package dev.overbridge.plugin;

import dev.overbridge.plugin.ProviderFailure.Kind;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A Linux network namespace with nothing in it but loopback and a {@link StubServer}. A configured
 * provider runs nowhere else. The stub's process holds the namespace open.
 */
final class Enclosure implements AutoCloseable {
  private static final Duration LONGEST_START = Duration.ofMinutes(1);

  private final ProviderProcess stub;
  private final Path namespace;
  private final ProviderSetup configuration;

  private Enclosure(ProviderProcess stub, Path namespace, ProviderSetup configuration) {
    this.stub = stub;
    this.namespace = namespace;
    this.configuration = configuration;
  }

  static Enclosure open(ProviderSetup configuration) throws ProviderFailure {
    String path = System.getenv().getOrDefault("PATH", "/usr/bin:/bin") + ":/usr/sbin:/sbin";
    ProviderProcess stub;
    try {
      stub =
          ProviderProcess.start(command(configuration), Map.of("PATH", path, "LC_ALL", "C.UTF-8"));
    } catch (IOException | URISyntaxException e) {
      throw notIsolated(e);
    }
    try {
      stub.awaitFirstLine(LONGEST_START);
      Path namespace = namespaceOf(stub.pid());
      if (namespace.equals(namespaceOf(ProcessHandle.current().pid()))) {
        throw new IOException("unshare made no new namespace");
      }
      return new Enclosure(stub, namespace, configuration);
    } catch (ProviderFailure | IOException e) {
      stub.close();
      throw notIsolated(e);
    } catch (RuntimeException e) {
      stub.close();
      throw e;
    }
  }

  private static List<String> command(ProviderSetup configuration) throws URISyntaxException {
    List<String> command = new ArrayList<>(List.of("unshare", "--map-root-user", "--net", "--"));
    command.addAll(List.of("sh", "-c", "ip link set lo up && exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(StubCertificates.LIGHT_JVM);
    Path classes =
        Path.of(StubServer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    command.addAll(List.of("-cp", classes.toString(), StubServer.class.getName()));
    configuration.answers().forEach((path, body) -> command.addAll(List.of(path, body)));
    return command;
  }

  /** Starts a provider in here, and waits for its handshake. */
  Connection connect(Path binary, Timeouts timeouts) throws ProviderFailure {
    List<String> command =
        List.of(
            "nsenter",
            "--target=" + stub.pid(),
            "--user",
            "--net",
            "--preserve-credentials",
            "--",
            binary.toAbsolutePath().toString());
    try {
      ProviderProcess process = ProviderProcess.start(command, environment());
      return Connection.to(process, timeouts, handshake -> requireInside(process, handshake));
    } catch (ProviderFailure | IOException e) {
      // The binary has already started once without this enclosure, so the enclosure is at fault.
      throw notIsolated(e);
    }
  }

  private Map<String, String> environment() {
    Map<String, String> variables = new HashMap<>(configuration.environment());
    for (String name : List.of("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")) {
      variables.put(name, "http://" + ProviderSetup.STUB_HOST + ":80");
    }
    variables.put("SSL_CERT_FILE", stub.home().resolve(StubCertificates.AUTHORITY).toString());
    return variables;
  }

  /** Asks the kernel which namespace the provider is in, before the provider gets any setting. */
  private void requireInside(ProviderProcess provider, Handshake handshake) throws ProviderFailure {
    handshake.requireUnixSocket();
    try {
      if (!namespaceOf(provider.pid()).equals(namespace)) {
        throw new ProviderFailure(Kind.NOT_ISOLATED, "it is not in the one that was made for it");
      }
    } catch (IOException e) {
      throw new ProviderFailure(Kind.NOT_ISOLATED, "cannot read " + e.getMessage());
    }
  }

  private static Path namespaceOf(long pid) throws IOException {
    return Files.readSymbolicLink(Path.of("/proc/" + pid + "/ns/net"));
  }

  private static ProviderFailure notIsolated(Exception failure) {
    String cause = String.valueOf(failure.getMessage()).replaceFirst("^printed no handshake: ", "");
    return new ProviderFailure(
        Kind.NOT_ISOLATED, "could not be given a network namespace of its own (" + cause + ")");
  }

  /** How many connections the stub has taken. */
  long calls() {
    return new File(stub.home().toFile(), StubServer.TALLY).length();
  }

  @Override
  public void close() {
    stub.close();
  }
}
