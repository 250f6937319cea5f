package dev.overbridge.relay.process;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.stack.StackExport;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the {@code pulumi} that is deploying for its stack's state, which it shows to no plugin. */
public record StackExporter(PulumiProcess pulumi) {
  private static final Duration LIMIT = Duration.ofMinutes(2);
  private static final String NO_SECRETS = "--show-secrets=false";

  /**
   * Returns the state, with its secrets in plain text if they can be decrypted without asking the
   * user, or null.
   *
   * @param stack the stack's full name if a language host was told it, or else empty
   */
  public @Nullable StackExport export(String stack) {
    return export(stack, List.of("--show-secrets", NO_SECRETS));
  }

  public @Nullable StackExport exportWithoutSecrets(String stack) {
    return export(stack, List.of(NO_SECRETS));
  }

  private @Nullable StackExport export(String stack, List<String> ways) {
    String named = pulumi.commandLine().stack();
    // A backend of the old layout knows no full names.
    for (String name : new LinkedHashSet<>(List.of(named.isEmpty() ? stack : named, named))) {
      for (String secrets : ways) {
        StackExport export = run(secrets, name);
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

  private @Nullable StackExport run(String secrets, String stack) {
    List<String> words = new ArrayList<>(List.of("stack", "export", secrets));
    if (!stack.isEmpty()) {
      words.addAll(List.of("--stack", stack));
    }
    try {
      Outputs.Result result = Outputs.of(pulumi.command(words), LIMIT);
      return result.succeeded()
          ? StackExport.read(JsonDocument.parse(new Content("the stack's state", result.bytes())))
          : null;
    } catch (IOException | BadInputException e) {
      return null;
    }
  }
}
