package dev.overbridge.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Audit;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit --write} for a provider that has a built-in table. */
class NewRowsTest {
  @TempDir Path folder;

  @Test
  void offersTheBuiltInRowsAndSwitchesOnNoneThatReplaces() throws IOException {
    Files.writeString(
        folder.resolve("schema.json"),
        """
        {"name": "vault", "attribution": "(https://github.com/hashicorp/terraform-provider-vault)", "resources": {
          "vault:index/policy:Policy": {"inputProperties": {"name": {"type": "string"}, "namespace": {"type": "string"}}},
          "vault:index/mount:Mount": {"inputProperties": {"path": {"type": "string"}, "namespace": {"type": "string"}}},
          "vault:ldap/authBackendUser:AuthBackendUser": {"inputProperties": {"username": {"type": "string"}}}}}""");
    String own =
        "resources:\n  vault_mount: {exclusive: [path], deleteBeforeReplace: {when: clash}, holdsData: false}\n";
    Path table = Files.writeString(folder.resolve("t.yaml"), own);
    Audit write =
        Overbridge.audit()
            .directory(folder)
            .schema(Source.parse("schema.json"))
            .table(Source.parse("t.yaml"))
            .write(true);

    write.run();
    String once = Files.readString(table);
    write.run();

    assertThat(once)
        .startsWith(own)
        .contains("identity: [namespace, name]")
        .containsPattern("# vault_ldap_auth_backend_user: .*forceNew: \\[username]");
    assertThat(once.lines().filter(line -> !line.strip().startsWith("#")))
        .noneMatch(line -> line.contains("forceNew") || line.contains("Mount"));
    assertThat(table).hasContent(once);
  }
}
