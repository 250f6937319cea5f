package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.audit.PostgresServer;
import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Terraform providers on the dynamic bridge, under the real engine. */
class RealBridgeIT {
  private static final String UP = "pulumi up --yes --skip-preview";
  private static final String RUN =
      "\"$JAVA\" -XX:TieredStopAtLevel=1 dev.overbridge.cli.Main run -- " + UP;

  private Path folder = Path.of("");
  private String project = "";
  private boolean offline;

  /** The bridge gets a local binary, so it asks no registry. */
  private void addPackage(String name) throws IOException {
    Path binary = Files.createDirectory(folder.resolve("provider"));
    binary = Files.copy(RealProviders.binary(name), binary.resolve("terraform-provider-" + name));
    Files.writeString(folder.resolve("Pulumi.yaml"), "name: p\nruntime: yaml\n");
    expect(
        0,
        """
        mkdir -p home/plugins/resource-terraform-provider-v1.0.0
        ln -s "$BRIDGE" home/plugins/resource-terraform-provider-v1.0.0
        pulumi package add terraform-provider@1.0.0 -- '%s'
        pulumi stack init dev"""
            .formatted(binary));
    project = Files.readString(folder.resolve("Pulumi.yaml"));
  }

  private void program(String resources) throws IOException {
    Files.writeString(
        folder.resolve("Pulumi.yaml"), project + "resources:\n" + resources.indent(2));
  }

  private void row(String row) throws IOException {
    Files.writeString(folder.resolve("overrides.yaml"), "version: 1\nresources:\n  " + row + "\n");
  }

  private Cli expect(int status, String script) {
    Path rig = RealProviders.tools().resolve("rig").toAbsolutePath();
    Cli run =
        new Shell(folder)
            .env("PATH", rig.resolve("bin") + ":" + System.getenv("PATH"))
            .env("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
            .env("CLASSPATH", System.getProperty("java.class.path"))
            .env("BRIDGE", rig.resolve("plugins/pulumi-resource-terraform-provider"))
            .env("OVERBRIDGE_CACHE", folder.resolve("cache"))
            .env("PULUMI_HOME", folder.resolve("home"))
            .env("PULUMI_BACKEND_URL", folder.toUri())
            .env("PULUMI_CONFIG_PASSPHRASE", "test")
            .env("PULUMI_DISABLE_REGISTRY_RESOLVE", true)
            .env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", true)
            .env("PULUMI_SKIP_UPDATE_CHECK", true)
            .env("SCRIPT", (offline ? "ip link set lo up\n" : "") + script)
            .run((offline ? "unshare -rn " : "") + "bash -ec \"$SCRIPT\" </dev/null");
    assertThat(run.status()).as("%s", run).isEqualTo(status);
    return run;
  }

  @Test
  void aGrantThatGainsATableKeepsItsFirst(@TempDir Path temporary) throws IOException {
    folder = temporary;
    try (PostgresServer server = new PostgresServer(folder)) {
      server.sql(
          "postgres", "create role app; create table a(); create table b(); create table c()");
      String granted =
          "select string_agg(table_name, ' ' order by table_name) from information_schema.role_table_grants where grantee = 'app'";
      String program =
          """
          server:
            type: pulumi:providers:postgresql
            properties: {host: 127.0.0.1, port: PORT, username: postgres, sslmode: disable}
          read:
            type: postgresql:Grant
            properties: {database: postgres, role: app, schema: public, objectType: table, privileges: [SELECT], objects: [TABLES]}
            options: {provider: "${server}"}
          """
              .replace("PORT", String.valueOf(server.port));
      addPackage("postgresql");
      program(program.replace("TABLES", "a"));
      expect(0, UP);

      program(program.replace("TABLES", "a, b"));
      expect(0, UP);
      assertThat(server.sql("postgres", granted)).as("without run").isEqualTo("b");

      program(program.replace("TABLES", "b, c"));
      assertThat(expect(1, RUN).err())
          .as("with no table")
          .contains("::read was changed by the delete", "privileges", "deleteBeforeReplace: true");
      assertThat(server.sql("postgres", granted)).isEqualTo("c");

      row("postgresql_grant: {deleteBeforeReplace: true}");
      program(program.replace("TABLES", "c, a"));
      assertThat(expect(0, RUN).err()).isEmpty();
      assertThat(server.sql("postgres", granted)).as("with the row").isEqualTo("a c");
    }
  }

  /** Its id is a hash of its content, so only the file's name tells one object from another. */
  @Test
  void aLocalFileIsRenamedRewrittenAndMoved(@TempDir Path temporary) throws IOException {
    folder = temporary;
    offline = true;
    String program = "%s: {type: local:File, properties: {filename: files/%s, content: %s}}";
    addPackage("local");
    program(program.formatted("first", "a", "one"));
    expect(0, UP);
    row("local_file: {identity: [filename]}");

    program(program.formatted("second", "a", "one"));
    expect(0, RUN);
    assertThat(files()).as("renamed").isEqualTo(Map.of("a", "one"));

    program(program.formatted("second", "a", "two"));
    expect(0, RUN);
    assertThat(files()).as("rewritten").isEqualTo(Map.of("a", "two"));

    program(program.formatted("second", "b", "two"));
    expect(0, RUN);
    assertThat(files()).as("moved").isEqualTo(Map.of("b", "two"));

    program(program.formatted("second", "b", "three"));
    expect(0, UP);
    assertThat(files()).as("rewritten without run").isEmpty();
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> listed = Files.list(folder.resolve("files"))) {
      for (Path file : listed.toList()) {
        files.put(String.valueOf(file.getFileName()), Files.readString(file));
      }
    }
    return files;
  }
}
