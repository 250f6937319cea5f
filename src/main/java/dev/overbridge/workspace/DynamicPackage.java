package dev.overbridge.workspace;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A package that {@code pulumi package add terraform-provider} made of a Terraform provider. */
public final class DynamicPackage {
  public static final String PLUGIN = "terraform-provider";

  private final JsonValue value;

  /** Takes the parameterization that the engine sends, which is JSON. */
  public DynamicPackage(String name, byte[] parameterization) {
    try {
      value = JsonDocument.parse(new Content(name, parameterization)).root();
    } catch (BadInputException e) {
      throw unreadable(name);
    }
  }

  /** Takes the parameterization that a stack records, which is the same in base64. */
  public static DynamicPackage recorded(String name, String parameterization) {
    try {
      return new DynamicPackage(name, Base64.getDecoder().decode(parameterization));
    } catch (IllegalArgumentException e) {
      throw unreadable(name);
    }
  }

  private static BadInputException unreadable(String name) {
    return new BadInputException(
        Location.of(name), "The parameters that the stack stores for this package cannot be read.");
  }

  /** Returns the arguments that make the same package again. */
  public List<String> parameters() {
    List<String> parameters = new ArrayList<>();
    if (value.get("local").isObject()) {
      parameters.add(value.get("local").get("path").string());
    } else {
      parameters.add(value.get("remote").get("url").string());
      parameters.add(value.get("remote").get("version").string());
    }
    value.get("includes").strings().forEach(name -> parameters.add("--include=" + name));
    value.get("excludes").strings().forEach(name -> parameters.add("--exclude=" + name));
    if (value.get("providerName").isPresent()) {
      parameters.add("--provider-name=" + value.get("providerName").string());
    }
    return parameters;
  }

  /** Returns the Terraform provider's binary, or null if it is not where the bridge keeps it. */
  public @Nullable Path binary(Path directory) {
    if (value.get("local").isObject()) {
      return directory.resolve(value.get("local").get("path").string());
    }
    JsonValue remote = value.get("remote");
    String url = remote.get("url").string().toLowerCase(Locale.ROOT);
    Path release = directory.resolve(cache()).resolve(url).resolve(remote.get("version").string());
    if (!Files.isDirectory(release)) {
      return null;
    }
    // Under it is a folder for the platform.
    try (Stream<Path> files = Files.walk(release, 2, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("terraform-provider-"))
          .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
          .sorted()
          .findFirst()
          .orElse(null);
    } catch (IOException e) {
      throw IoErrors.cannot("read", release.toString(), e);
    }
  }

  private static Path cache() {
    String cache = System.getenv().getOrDefault("PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR", "");
    if (!cache.isEmpty()) {
      return Path.of(cache);
    }
    String home = System.getenv().getOrDefault("PULUMI_HOME", "");
    return (home.isEmpty() ? Path.of(System.getProperty("user.home"), ".pulumi") : Path.of(home))
        .resolve("dynamic_tf_plugins");
  }
}
