package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** The real Pulumi CLI in a folder, with no network. src/it/run builds it and the demo plugin. */
public final class OfflinePulumi {
  private final Shell shell;

  public OfflinePulumi(Path folder) {
    Path tools = RealProviders.tools().resolve("rig/bin").toAbsolutePath();
    Path plugin = Path.of("target/it/plain/bin/pulumi-resource-demo").toAbsolutePath();
    assertThat(plugin).as("run src/it/run").isExecutable();
    shell =
        new Shell(folder)
            .env("PATH", tools + ":" + System.getenv("PATH"))
            .env("JAVA", Path.of(System.getProperty("java.home"), "bin", "java"))
            .env("CLASSPATH", System.getProperty("java.class.path"))
            .env("PLUGIN", plugin)
            .env("BRIDGE", tools.resolveSibling("plugins/pulumi-resource-terraform-provider"))
            .env("DEMO_CLOUD", folder.resolve("cloud"))
            .env("PULUMI_HOME", folder.resolve("home"))
            .env("PULUMI_BACKEND_URL", folder.toUri())
            .env("PULUMI_CONFIG_PASSPHRASE", "test")
            .env("PULUMI_DISABLE_REGISTRY_RESOLVE", true)
            .env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", true)
            .env("GOGC", "off") // Saves a sixth of a short command's time.
            .env("GOMEMLIMIT", "512MiB")
            .env("PULUMI_SKIP_UPDATE_CHECK", true);
  }

  /** Puts the dynamic bridge and hashicorp/local where Pulumi would have downloaded them. */
  public OfflinePulumi withLocalProvider() {
    shell
        .env("LOCAL", RealProviders.binary("local"))
        .ok(
            """
            mkdir -p home && cd home
            plugin=plugins/resource-terraform-provider-v1.0.0
            platform=linux_$(go env GOARCH)
            provider=dynamic_tf_plugins/registry.opentofu.org/hashicorp/local/2.9.0/$platform
            mkdir -p "$plugin" "$provider"
            ln -s "$BRIDGE" "$plugin"
            cp "$LOCAL" "$provider/terraform-provider-local"
            """);
    return this;
  }

  /** Runs a script, in which $PLUGIN is the demo plugin and $BRIDGE the dynamic bridge. */
  public Cli run(String script) {
    return shell.run(
        """
        unshare -rn bash -euo pipefail <<'END'
        ip link set lo up
        overbridge() { "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC dev.overbridge.cli.Main "$@"; }
        {
        %s
        } </dev/null
        END
        """
            .formatted(script));
  }
}
