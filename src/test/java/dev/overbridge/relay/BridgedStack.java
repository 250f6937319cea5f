package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A stack under the real engine, with one Terraform provider on the dynamic bridge. */
final class BridgedStack {
  static final String UP = "pulumi up --yes --skip-preview";
  static final String RUN = "overbridge run -- " + UP;
  private static final String COMMAND =
      "overbridge() { \"$JAVA\" -XX:TieredStopAtLevel=1 dev.overbridge.cli.Main \"$@\"; }\n";

  private final Path folder;
  private final boolean offline;
  private final String project;

  /** The bridge gets a local binary, so it asks no registry. */
  BridgedStack(Path folder, String name, Path provider, boolean offline) throws IOException {
    this.folder = folder;
    this.offline = offline;
    Path binary = Files.createDirectory(folder.resolve("provider"));
    binary = Files.copy(provider, binary.resolve("terraform-provider-" + name));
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

  void program(String resources) throws IOException {
    Files.writeString(
        folder.resolve("Pulumi.yaml"), project + "resources:\n" + resources.indent(2));
  }

  void rows(String... rows) throws IOException {
    Files.writeString(
        folder.resolve("overrides.yaml"),
        "version: 1\nresources:\n  " + String.join("\n  ", rows) + "\n");
  }

  Cli expect(int status, String script) {
    Cli run = run(script);
    assertThat(run.status()).as("%s", run).isEqualTo(status);
    return run;
  }

  Cli run(String script) {
    Path rig = RealProviders.tools().resolve("rig").toAbsolutePath();
    return new Shell(folder)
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
        .env("DEMO_CLOUD", folder.resolve("cloud"))
        .env("SCRIPT", (offline ? "ip link set lo up\n" : "") + COMMAND + script)
        .run((offline ? "unshare -rn " : "") + "bash -ec \"$SCRIPT\" </dev/null");
  }
}
