package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bench/identities}, less AWS, which is too large to install for each run. */
class IdentitiesIT {
  @Test
  void theServersBearOutTheBuiltInRows() {
    Cli run = check("overrides/local.yaml overrides/postgresql.yaml overrides/vault.yaml");

    assertThat(run.status()).as("%s", run).isZero();
    assertThat(run.out().lines())
        .hasSize(3)
        .allMatch(line -> line.matches(".* (\\d+) of \\1 rows hold"));
  }

  @Test
  void eachKindOfWrongRowIsFound(@TempDir Path folder) throws IOException {
    String rows =
        """
        resources:
          vault_kv_secret: {identity: [path, data_json]}
          vault_ldap_auth_backend_group: {identity: [groupname]}
          vault_ldap_auth_backend_user: {identity: [backend, username]}
          vault_generic_secret: {identity: []}
          vault_mount: {identity: [path]}
        x-built-in: {optional: [backend], overwrites: [vault_mount]}
        """;

    Cli run = check(Files.writeString(folder.resolve("vault.yaml"), rows).toString());

    assertThat(run.status()).isOne();
    assertThat(run.out())
        .contains(
            "vault_kv_secret: a new data_json is the same object",
            "vault_ldap_auth_backend_group: the example does not vary [backend]",
            "vault_ldap_auth_backend_user: an update leaves the old object for [username]",
            "vault_generic_secret: equal values are two objects",
            "vault_mount: a second create is refused");
  }

  private static Cli check(String tables) {
    return new Shell(Path.of(""))
        .env("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
        .env("CLASSPATH", System.getProperty("java.class.path"))
        .run("src/it/trial/identities " + tables);
  }
}
