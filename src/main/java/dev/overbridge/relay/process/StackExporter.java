package dev.overbridge.relay.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.stack.StackExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Asks the {@code pulumi} that is deploying for its stack's state, which it shows to no plugin. */
public record StackExporter(PluginLaunch launch, Command command) {
  private static final long LONGEST_SECONDS = 120;

  /**
   * Returns the state, with its secrets in plain text if they can be decrypted without asking the
   * user, or null.
   *
   * @param stack the stack's full name if a language host was told it, or else empty
   */
  public @Nullable StackExport export(PulumiCommandLine engine, String stack) {
    // A backend of the old layout knows no full names, and an inline program tells none.
    Set<String> names =
        new LinkedHashSet<>(
            List.of(engine.stack().isEmpty() ? stack : engine.stack(), engine.stack()));
    for (String name : names) {
      for (String secrets : List.of("--show-secrets", "--show-secrets=false")) {
        StackExport export =
            run(name.isEmpty() ? List.of(secrets) : List.of(secrets, "--stack", name));
        if (export != null && isOf(export, stack)) {
          return export;
        }
      }
    }
    return null;
  }

  /** Another command may have selected another stack since. */
  private static boolean isOf(StackExport export, String stack) {
    String start = "urn:pulumi:" + stack.substring(stack.lastIndexOf('/') + 1) + "::";
    return stack.isEmpty()
        || export.resources().stream().allMatch(each -> each.urn().startsWith(start));
  }

  private @Nullable StackExport run(List<String> flags) {
    String pulumi =
        ProcessHandle.of(launch.enginePid())
            .flatMap(process -> process.info().command())
            .orElse("pulumi");
    List<String> words = new ArrayList<>(List.of(pulumi, "--non-interactive", "stack", "export"));
    words.addAll(flags);
    ProcessBuilder builder =
        command.builder().command(words).directory(launch.directory().toFile());
    try {
      takeEnvironmentOfEngine(builder.environment());
      builder.environment().put("PULUMI_SKIP_UPDATE_CHECK", "true");
      Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      CompletableFuture<?> unused =
          process
              .onExit()
              .orTimeout(LONGEST_SECONDS, TimeUnit.SECONDS)
              .exceptionally(late -> process.destroyForcibly());
      process.getOutputStream().close();
      byte[] json = process.getInputStream().readAllBytes();
      return process.waitFor() == 0
          ? StackExport.read(JsonDocument.parse(new Content("the stack's state", json)))
          : null;
    } catch (IOException | BadInputException e) {
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  /** A script may give its pulumi another backend or passphrase. Only Linux shows that. */
  private void takeEnvironmentOfEngine(Map<String, String> environment) throws IOException {
    Path variables = Path.of("/proc", String.valueOf(launch.enginePid()), "environ");
    if (Files.isReadable(variables)) {
      environment.clear();
      for (String variable : new String(Files.readAllBytes(variables), UTF_8).split("\0", -1)) {
        int equals = variable.indexOf('=');
        if (equals > 0) {
          environment.put(variable.substring(0, equals), variable.substring(equals + 1));
        }
      }
    }
  }
}
