package dev.overbridge.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.overbridge.files.IoErrors;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which upstream a probe describes. A part that is not known is null.
 *
 * @param binary the file's name, if one was passed
 * @param sources a digest of the Go code, if that was in a folder and so has no version
 */
public record UpstreamStamp(
    @Nullable String binary,
    @Nullable String module,
    @Nullable String version,
    @Nullable String sources) {

  /** As the registries name a release: {@code terraform-provider-aws_v5.1.0_x5}. */
  private static final Pattern IN_FILE_NAME =
      Pattern.compile("_v?(\\d+\\.\\d+\\.\\d+)(_x\\d)?(\\.exe)?$");

  private static final Pattern RELEASE = Pattern.compile("(v\\d+\\.\\d+\\.\\d+)(\\+incompatible)?");

  public static UpstreamStamp of(UpstreamPin pin) {
    Path folder = pin.folder();
    return folder == null
        ? new UpstreamStamp(null, pin.origin(), pin.version(), null)
        : new UpstreamStamp(null, pin.origin(), null, digest(folder));
  }

  public static UpstreamStamp ofBinary(Path binary) {
    try {
      Matcher version = IN_FILE_NAME.matcher(String.valueOf(binary.toRealPath().getFileName()));
      return new UpstreamStamp(
          String.valueOf(binary.getFileName()),
          null,
          version.find() ? "v" + version.group(1) : null,
          null);
    } catch (IOException e) {
      throw IoErrors.cannot("read", binary.toString(), e);
    }
  }

  static UpstreamStamp read(JsonValue json) {
    return new UpstreamStamp(
        json.get("binary").stringOrNull(),
        json.get("module").stringOrNull(),
        json.get("version").stringOrNull(),
        json.get("sources").stringOrNull());
  }

  Map<String, @Nullable String> toJson() {
    Map<String, @Nullable String> json = new LinkedHashMap<>();
    json.put("binary", binary);
    json.put("module", module);
    json.put("version", version);
    json.put("sources", sources);
    json.values().removeIf(value -> value == null);
    return json;
  }

  /** Returns whether there is anything here to compare. */
  public boolean isComparable() {
    return module != null || version != null;
  }

  /**
   * Returns how this differs from what is pinned, as a sentence; null if it does not, or may not.
   */
  public @Nullable String differenceFrom(UpstreamPin pin) {
    if (module == null) {
      // A binary's name gives only a release, which says nothing of a commit, a fork or a folder.
      Matcher release = RELEASE.matcher(pin.version());
      boolean comparable =
          pin.folder() == null && pin.origin().equals(pin.module()) && release.matches();
      return version != null && comparable && !version.equals(release.group(1))
          ? "This describes upstream " + version + ", but go.mod pins " + pin.version() + "."
          : null;
    } else if (sources != null && pin.lacksCheckout()) {
      return null;
    }
    UpstreamStamp now = of(pin);
    if (equals(now)) {
      return null;
    }
    return sources != null && now.sources != null
        ? "The Go code of " + module + " has changed since this was written."
        : "This describes " + describe() + ", but go.mod pins " + now.describe() + ".";
  }

  /** Returns it as a phrase. */
  public String describe() {
    if (module == null) {
      return String.valueOf(binary);
    }
    return module + (version == null ? " in a folder" : " " + version);
  }

  private static String digest(Path folder) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      if (Files.isDirectory(folder)) {
        add(folder, "", digest);
      }
      return "sha256:" + HexFormat.of().formatHex(digest.digest());
    } catch (IOException e) {
      throw IoErrors.cannot("read", folder.toString(), e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Leaves out what Go leaves out of a build, and the line ends that git may have changed. */
  private static void add(Path folder, String prefix, MessageDigest digest) throws IOException {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(folder)) {
      entries = listed.sorted(Comparator.comparing(Path::toString)).toList();
    }
    for (Path entry : entries) {
      String name = String.valueOf(entry.getFileName());
      if (name.startsWith(".")
          || name.startsWith("_")
          || name.equals("testdata")
          || name.equals("vendor")) {
        continue;
      }
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        add(entry, prefix + name + "/", digest);
      } else if (name.endsWith(".go") && !name.endsWith("_test.go") && Files.isRegularFile(entry)) {
        digest.update((prefix + name + "\0").getBytes(UTF_8));
        digest.update(Files.readString(entry, ISO_8859_1).replace("\r", "").getBytes(ISO_8859_1));
      }
    }
  }
}
