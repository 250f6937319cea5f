package dev.overbridge.workspace;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * A Pulumi plugin, whose schema the Pulumi CLI is asked for. So it is found, or downloaded, as it
 * would be for a deployment.
 *
 * @param version empty for the one that Pulumi chooses
 * @param parameters what makes one package of a plugin that serves many, such as the dynamic bridge
 */
public record PulumiPlugin(String name, String version, List<String> parameters) {
  public static final String PREFIX = "plugin:";
  private static final int LONGEST_COMPLAINT = 600;

  /** The CLI would take other spellings for a flag, a file or an address. */
  public PulumiPlugin {
    if (!name.matches("[A-Za-z0-9][\\w-]*") || !version.matches("(v?\\d[\\w.+-]*)?")) {
      throw misspelt(name + (version.isEmpty() ? "" : "@" + version));
    }
  }

  /** Reads {@code NAME} or {@code NAME@VERSION}. */
  public static PulumiPlugin parse(String text) {
    String[] parts = text.split("@", 2);
    if (text.endsWith("@")) {
      throw misspelt(text);
    }
    return new PulumiPlugin(parts[0], parts.length == 1 ? "" : parts[1], List.of());
  }

  private static BadInputException misspelt(String text) {
    return new BadInputException(
        Location.of(PREFIX + text),
        "Write plugin:NAME or plugin:NAME@VERSION, such as plugin:github@6.7.0. pulumi plugin ls lists those that are installed.");
  }

  /** Returns the schema, which messages call {@code label}. */
  Content schema(String label, Path directory) {
    List<String> command = new ArrayList<>(List.of("pulumi", "package", "get-schema", toString()));
    command.add("--");
    command.addAll(parameters);
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().put("PULUMI_SKIP_UPDATE_CHECK", "true");
    Process pulumi;
    try {
      pulumi = builder.start();
    } catch (IOException e) {
      throw new BadInputException(
          Location.of(label),
          "A plugin's schema comes from the Pulumi CLI, which cannot be started. Put pulumi on the PATH, or pass the schema as a file.");
    }
    try (InputStream out = pulumi.getInputStream();
        InputStream err = pulumi.getErrorStream()) {
      pulumi.getOutputStream().close();
      // A download's progress could fill the pipe.
      FutureTask<byte[]> complaint = new FutureTask<>(err::readAllBytes);
      Thread reader = new Thread(complaint, "overbridge-pulumi-errors");
      reader.setDaemon(true);
      reader.start();
      Content schema = Content.read(label, out);
      // The CLI prints a whole schema before it checks it, and a check can fail for want of some
      // other package.
      if (pulumi.waitFor() != 0 && schema.bytes().length == 0) {
        throw new BadInputException(
            Location.of(label), "Pulumi cannot get this schema: " + lastWords(complaint.get()));
      }
      return schema;
    } catch (IOException e) {
      throw IoErrors.cannot("read", label, e);
    } catch (ExecutionException e) {
      throw IoErrors.cannot("read", label, new IOException(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BadInputException(Location.of(label), "Interrupted while Pulumi was reading it.");
    } finally {
      pulumi.descendants().forEach(ProcessHandle::destroy);
      pulumi.destroy();
    }
  }

  private static String lastWords(byte[] errors) {
    String all = new String(errors, StandardCharsets.UTF_8).replaceAll("\\s+", " ").strip();
    String last = all.replaceFirst("^(.* )??error: ", "");
    return last.isEmpty()
        ? "it failed, and gave no reason."
        : last.length() <= LONGEST_COMPLAINT ? last : last.substring(0, LONGEST_COMPLAINT) + "...";
  }

  /** Returns the name and the version as the Pulumi CLI takes them. */
  @Override
  public String toString() {
    return version.isEmpty() ? name : name + "@" + version;
  }
}
