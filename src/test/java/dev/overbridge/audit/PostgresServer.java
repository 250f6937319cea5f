package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A throw-away PostgreSQL server on loopback, from {@code .ci/install-postgresql}. */
public final class PostgresServer implements AutoCloseable {
  /** The server will not run as root. In a user namespace it is nobody, and reads what we can. */
  private static final List<String> AS_NOBODY =
      List.of("unshare", "--user", "--map-user=65534", "--map-group=65534");

  public final int port;
  private final Path folder;
  private final Path programs;

  public PostgresServer(Path folder) throws IOException {
    this.folder = folder;
    programs = RealProviders.tools().resolve("postgresql/bin").toAbsolutePath();
    assertThat(programs).as("run .ci/install-postgresql").isDirectory();
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    program(
        "initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N");
    String options =
        "-h 127.0.0.1 -p " + port + " -k '' -F -c wal_level=logical -c max_replication_slots=20";
    program("pg_ctl", "-D", "data", "-l", "data/log", "-o", options, "-w", "start");
  }

  /** Runs SQL in a database, and returns what it prints. */
  public String sql(String database, String sql) throws IOException {
    String url = "postgresql://postgres@127.0.0.1:" + port + "/" + database;
    return program("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", sql, url);
  }

  @Override
  public void close() throws IOException {
    program("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
  }

  private String program(String name, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(AS_NOBODY);
    command.add(programs.resolve(name).toString());
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    Path log = folder.resolve("output");
    int status = await(builder.redirectErrorStream(true).redirectOutput(log.toFile()).start());
    String output = Files.readString(log).strip();
    assertThat(status).as("%s: %s", builder.command(), output).isZero();
    return output;
  }

  /** Returns a process's exit status, and fails the test if it takes minutes. */
  static int await(Process process) throws IOException {
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ended in time").isTrue();
      return process.exitValue();
    } catch (InterruptedException e) {
      throw new IOException(e);
    } finally {
      process.destroyForcibly();
    }
  }
}
