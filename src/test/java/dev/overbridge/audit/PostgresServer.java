package dev.overbridge.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A throw-away PostgreSQL server on loopback, from {@code .ci/install-postgresql}. */
public final class PostgresServer implements AutoCloseable {
  private static final String NOBODY = "65534";

  public final int port;
  private final Path folder;
  private final Path programs;
  private final List<String> asOwner;

  public PostgresServer(Path folder) throws IOException {
    this.folder = folder;
    Path data = Files.createDirectory(folder.resolve("data"));
    // The server will not run as root, and nobody else may enter root's home. An installation
    // cannot be moved either, so root gets one in the folder.
    boolean root = run(List.of("id", "-u")).equals("0");
    Path tools = root ? folder : RealProviders.tools().toAbsolutePath();
    ProcessBuilder install = new ProcessBuilder(".ci/install-postgresql");
    install.environment().put("OVERBRIDGE_TOOLS", tools.toString());
    output(install);
    programs = tools.resolve("postgresql/bin");
    if (root) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
      run(List.of("chown", NOBODY, data.toString()));
      asOwner = List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
    } else {
      asOwner = List.of();
    }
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
    List<String> command = new ArrayList<>(asOwner);
    command.add(programs.resolve(name).toString());
    command.addAll(List.of(arguments));
    return run(command);
  }

  private String run(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    return output(builder);
  }

  private String output(ProcessBuilder builder) throws IOException {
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
