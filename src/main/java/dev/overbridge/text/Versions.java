package dev.overbridge.text;

import com.github.zafarkhaja.semver.Version;
import java.util.Optional;

/** Semantic versions, as tags and plugins spell them. */
public final class Versions {
  private Versions() {}

  /** Reads a version, without its leading v or the build metadata after its plus. */
  public static Optional<Version> parse(String text) {
    return Version.tryParse(text.strip().replaceFirst("^[vV]", ""))
        .map(Version::withoutBuildMetadata);
  }
}
