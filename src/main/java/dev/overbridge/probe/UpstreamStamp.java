package dev.overbridge.probe;

import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.json.JsonValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which upstream a probe describes. A part that is not known is null.
 *
 * @param binary the file's name, if one was passed
 * @param sources a digest of the Go code, if that was in a folder and so has no version
 * @param submodule what git pins for that folder
 */
public record UpstreamStamp(
    @Nullable String binary,
    @Nullable String module,
    @Nullable String version,
    @Nullable String sources,
    @Nullable Submodule submodule) {

  /** As the registries name a release: {@code terraform-provider-aws_v5.1.0_x5}. */
  private static final Pattern IN_FILE_NAME =
      Pattern.compile("_v?(\\d+\\.\\d+\\.\\d+)(_x\\d)?(\\.exe)?$");

  private static final Pattern RELEASE = Pattern.compile("(v\\d+\\.\\d+\\.\\d+)(\\+incompatible)?");

  public static UpstreamStamp of(UpstreamPin pin) {
    Path folder = pin.folder();
    return folder == null
        ? new UpstreamStamp(null, pin.origin(), pin.version(), null, null)
        : new UpstreamStamp(
            null, pin.origin(), null, SourceDigest.ofGoCode(folder), Submodule.at(folder));
  }

  public static UpstreamStamp ofBinary(Path binary) {
    try {
      Matcher version = IN_FILE_NAME.matcher(String.valueOf(binary.toRealPath().getFileName()));
      return new UpstreamStamp(
          String.valueOf(binary.getFileName()),
          null,
          version.find() ? "v" + version.group(1) : null,
          null,
          null);
    } catch (IOException e) {
      throw IoErrors.cannot("read", binary.toString(), e);
    }
  }

  static UpstreamStamp read(JsonValue json) {
    String commit = json.get("commit").stringOrNull();
    return new UpstreamStamp(
        json.get("binary").stringOrNull(),
        json.get("module").stringOrNull(),
        json.get("version").stringOrNull(),
        json.get("sources").stringOrNull(),
        commit == null ? null : new Submodule(commit, json.get("patches").stringOrNull()));
  }

  Map<String, @Nullable String> toJson() {
    Map<String, @Nullable String> json = new LinkedHashMap<>();
    json.put("binary", binary);
    json.put("module", module);
    json.put("version", version);
    json.put("sources", sources);
    if (submodule != null) {
      json.put("commit", submodule.commit());
      json.put("patches", submodule.patches());
    }
    json.values().removeIf(value -> value == null);
    return json;
  }

  /**
   * Returns a finding if this is not of the upstream that a repository pins, or if that cannot be
   * told. Otherwise returns null.
   */
  public @Nullable Finding check(List<UpstreamPin> pins) {
    if (module == null && version == null) {
      return unchecked("it does not say which release was probed").withLevel(Level.NOTE);
    } else if (pins.size() != 1) {
      return unchecked("go.mod does not show which module is upstream").withLevel(Level.NOTE);
    }
    UpstreamPin pin = pins.get(0);
    Path folder = pin.folder();
    if (module == null) {
      return checkRelease(pin);
    } else if (sources != null && folder != null) {
      return checkFolder(pin, folder);
    }
    UpstreamStamp now = of(pin);
    return equals(now)
        ? null
        : stale("This describes " + describe() + ", but go.mod pins " + now.describe() + ".");
  }

  /** A binary's name gives only a release, which says nothing of a commit, a fork or a folder. */
  private @Nullable Finding checkRelease(UpstreamPin pin) {
    Matcher release = RELEASE.matcher(pin.version());
    if (pin.folder() != null || !pin.origin().equals(pin.module()) || !release.matches()) {
      return unchecked("it is of a release, and go.mod pins none").withLevel(Level.NOTE);
    }
    return release.group(1).equals(version)
        ? null
        : stale("This describes upstream " + version + ", but go.mod pins " + pin.version() + ".");
  }

  private @Nullable Finding checkFolder(UpstreamPin pin, Path folder) {
    Submodule pinned = submodule == null ? null : Submodule.at(folder);
    if (submodule != null && pinned != null && !pinned.equals(submodule)) {
      return stale(
          pinned.commit().equals(submodule.commit())
              ? "The patches to " + module + " have changed since this was written."
              : "This describes "
                  + module
                  + " at "
                  + submodule.commit()
                  + ", but the submodule is at "
                  + pinned.commit()
                  + ".");
    }
    if (pin.lacksCheckout()) {
      return pinned != null
          ? null
          : unchecked("upstream is not checked out, and no commit of it is known");
    }
    return SourceDigest.ofGoCode(folder).equals(sources)
            || (pinned != null && pinned.awaitsPatches(folder))
        ? null
        : stale("The Go code of " + module + " has changed since this was written.");
  }

  /**
   * Returns whether a new probe would be of another upstream, or could be checked in more places.
   */
  public boolean needsRenewal(List<UpstreamPin> pins) {
    Finding finding = check(pins);
    if (finding != null) {
      return finding.rule().equals(ProbeRules.STALE);
    }
    Path folder = pins.get(0).folder();
    return folder != null && submodule == null && Submodule.at(folder) != null;
  }

  private static Finding stale(String difference) {
    return ProbeRules.STALE
        .finding(difference + " What it says of replacements may be wrong.")
        .withRemedy(ProbeRules.STALE.remedy());
  }

  private static Finding unchecked(String cause) {
    return ProbeRules.UNCHECKED
        .finding("Whether this is up to date cannot be checked: " + cause + ".")
        .withRemedy(ProbeRules.UNCHECKED.remedy());
  }

  /** Returns it as a phrase. */
  public String describe() {
    if (module == null) {
      return String.valueOf(binary);
    }
    return module + (version == null ? " in a folder" : " " + version);
  }
}
