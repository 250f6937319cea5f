package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Finds what {@code .ci/install-providers} installs, and fails the test when it is not there. */
public final class RealProviders {

  private RealProviders() {}

  /** The folder of the tools that CI installs. */
  public static Path tools() {
    String folder = System.getenv("OVERBRIDGE_TOOLS");
    return folder == null || folder.isEmpty()
        ? Path.of(System.getProperty("user.home"), ".cache", "overbridge-tools")
        : Path.of(folder);
  }

  /** OpenTofu. */
  public static Path tofu() {
    return program("tofu");
  }

  /** The binary of github, postgresql, azuread, gitlab, random or tls. Prefer {@link #offline}. */
  public static Path binary(String name) {
    return program("terraform-provider-" + name);
  }

  /** Writes into the folder a program that is the named provider, cut off from the network. */
  public static Path offline(String name, Path folder) throws IOException {
    Path script = folder.resolve("terraform-provider-" + name);
    String quoted = "'" + binary(name).toString().replace("'", "'\\''") + "'";
    // One that is to be configured has been put in a namespace already, with its stub as the proxy.
    Files.writeString(
        script,
        """
        #!/bin/sh
        [ "$HTTPS_PROXY" = http://127.0.0.1:80 ] || exec /usr/bin/unshare -rn %1$s "$@"
        exec %1$s "$@"
        """
            .formatted(quoted));
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    return script;
  }

  private static Path program(String name) {
    Path program = tools().resolve("terraform/bin").resolve(name).toAbsolutePath();
    assertThat(program).as("%s: run .ci/install-providers", name).isExecutable();
    return program;
  }
}
