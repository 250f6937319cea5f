package dev.overbridge.relay;

import static dev.overbridge.relay.BridgedStack.RUN;
import static dev.overbridge.relay.BridgedStack.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.audit.PostgresServer;
import dev.overbridge.testing.RealProviders;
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
  @TempDir Path folder;

  @Test
  void aGrantThatGainsATableKeepsItsFirst() throws IOException {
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
      BridgedStack stack =
          new BridgedStack(folder, "postgresql", RealProviders.binary("postgresql"), false);
      stack.program(program.replace("TABLES", "a"));
      stack.expect(0, UP);

      stack.program(program.replace("TABLES", "a, b"));
      stack.expect(0, UP);
      assertThat(server.sql("postgres", granted)).as("without run").isEqualTo("b");

      stack.program(program.replace("TABLES", "b, c"));
      assertThat(stack.expect(0, RUN).err())
          .contains("changed the privileges of", "[object-restored]");
      assertThat(server.sql("postgres", granted)).as("under run, with no table").isEqualTo("b c");

      stack.program(program.replace("TABLES", "b, c, missing"));
      assertThat(stack.run(RUN).status()).isNotZero();
      assertThat(server.sql("postgres", granted)).as("after a create that fails").isEqualTo("b c");
    }
  }

  @Test
  void aSchemaIsNotDroppedAlongWithTheGrantThatItDependsOn() throws IOException {
    try (PostgresServer server = new PostgresServer(folder)) {
      server.sql("postgres", "create role app");
      String program =
          """
          server:
            type: pulumi:providers:postgresql
            properties: {host: 127.0.0.1, port: PORT, username: postgres, sslmode: disable}
          connect:
            type: postgresql:Grant
            properties: {database: postgres, role: app, objectType: database, privileges: [CREATE], withGrantOption: OPTION}
            options: {provider: "${server}"}
          shop:
            type: postgresql:Schema
            properties: {name: shop, database: "${connect.database}", dropCascade: true}
            options: {provider: "${server}"}
          """
              .replace("PORT", String.valueOf(server.port));
      BridgedStack stack =
          new BridgedStack(folder, "postgresql", RealProviders.binary("postgresql"), false);
      stack.program(program.replace("OPTION", "false"));
      stack.expect(0, UP);
      server.sql("postgres", "create table shop.orders as select generate_series(1, 1000)");

      // The built-in rows leave the audit no table to write.
      stack.expect(0, "overbridge audit --write");
      assertThat(folder.resolve("overrides.yaml")).doesNotExist();
      stack.program(program.replace("OPTION", "true"));
      stack.expect(0, RUN + " && overbridge plan");
      assertThat(server.sql("postgres", "select count(*) from shop.orders")).isEqualTo("1000");
      String mayCreate = "select has_database_privilege('app', 'postgres', '%s')";
      assertThat(server.sql("postgres", mayCreate.formatted("create with grant option")))
          .isEqualTo("t");

      stack.rows("postgresql_grant: {deleteBeforeReplace: true}");
      stack.program(program.replace("OPTION", "false"));

      assertThat(stack.expect(1, RUN).err())
          .contains(
              "Schema::shop holds data, going by the built-in row",
              "Grant::connect",
              "[destroys-data]");
      assertThat(server.sql("postgres", "select count(*) from shop.orders")).isEqualTo("1000");
      assertThat(server.sql("postgres", mayCreate.formatted("create"))).isEqualTo("t");

      stack.expect(0, "overbridge run --allow '*::shop' -- " + UP);
      assertThat(server.sql("postgres", "select to_regclass('shop.orders')")).isEmpty();
      assertThat(server.sql("postgres", mayCreate.formatted("create with grant option")))
          .isEqualTo("f");
    }
  }

  @Test
  void aSchemaDoesNotGoUnseenWithTheOwnerThatTheProgramDropsToo() throws IOException {
    try (PostgresServer server = new PostgresServer(folder)) {
      BridgedStack stack =
          new BridgedStack(folder, "postgresql", RealProviders.binary("postgresql"), false);
      stack.program(
          """
          server:
            type: pulumi:providers:postgresql
            properties: {host: 127.0.0.1, port: PORT, username: postgres, sslmode: disable}
          owner: {type: postgresql:Role, properties: {name: app}, options: {provider: "${server}"}}
          shop:
            type: postgresql:Schema
            properties: {name: shop}
            options: {provider: "${server}", deletedWith: "${owner}"}
          """
              .replace("PORT", String.valueOf(server.port)));
      stack.expect(0, UP);
      stack.program("{}");

      for (int attempt = 0; attempt < 2; attempt++) {
        assertThat(stack.expect(1, RUN).err())
            .contains("Schema::shop", "deletedWith", "[destroys-data]");
      }
      assertThat(server.sql("postgres", "select count(*) from pg_roles where rolname = 'app'"))
          .isEqualTo("1");
    }
  }

  /** Its id is a hash of its content, so only the file's name tells one object from another. */
  @Test
  void aLocalFileIsRenamedRewrittenAndMoved() throws IOException {
    String program = "%s: {type: local:File, properties: {filename: files/%s, content: %s}}";
    BridgedStack stack = new BridgedStack(folder, "local", RealProviders.binary("local"), true);
    stack.program(program.formatted("first", "a", "one"));
    stack.expect(0, UP);

    stack.program(program.formatted("second", "a", "one"));
    stack.expect(0, RUN);
    assertThat(files()).as("renamed").isEqualTo(Map.of("a", "one"));

    stack.program(program.formatted("second", "a", "two"));
    stack.expect(0, RUN);
    assertThat(files()).as("rewritten").isEqualTo(Map.of("a", "two"));

    stack.program(program.formatted("second", "b", "two"));
    stack.expect(0, RUN);
    assertThat(files()).as("moved").isEqualTo(Map.of("b", "two"));

    stack.program(program.formatted("second", "b", "three"));
    stack.expect(0, UP);
    assertThat(files()).as("rewritten without run").isEmpty();
  }

  @Test
  void aLocalFileGetsItsNewPermissions() throws IOException {
    String program =
        "%s: {type: local:File, properties: {filename: key, content: %s, filePermission: '%s'}}";
    BridgedStack stack = new BridgedStack(folder, "local", RealProviders.binary("local"), true);
    String modeAndContent = " >&2 && stat -c %a key && cat key";
    stack.program(program.formatted("first", "one", "0640"));
    stack.expect(0, UP);

    stack.program(program.formatted("first", "one", "0600"));
    assertThat(stack.expect(0, "overbridge plan").out())
        .contains("warning:")
        .doesNotContain("skip");
    assertThat(stack.expect(0, RUN + modeAndContent).out()).isEqualTo("600\none");
    stack.program(program.formatted("renamed", "two", "0700"));
    assertThat(stack.expect(0, RUN + modeAndContent).out()).isEqualTo("700\ntwo");

    stack.rows("local_file: {identity: [filename], holdsData: true}");
    stack.program(program.formatted("again", "two", "0600"));
    assertThat(stack.expect(1, RUN).err()).contains("filePermission", "[change-not-applied]");
    assertThat(folder.resolve("key")).hasContent("two");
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
