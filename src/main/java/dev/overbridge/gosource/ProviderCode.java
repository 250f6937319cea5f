package dev.overbridge.gosource;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a provider's Go code says of its behaviour. Each part is read when first asked for. */
public final class ProviderCode {
  private final Path directory;
  private final Path provider;
  private final Path goFile;
  private @Nullable GoOverrides overrides;
  private @Nullable ProviderKind kind;

  /**
   * Takes paths from {@code directory}.
   *
   * @param provider the folder of the package that describes the provider
   * @param goFile where Overbridge's file goes, beside main.go
   */
  public ProviderCode(Path directory, Path provider, Path goFile) {
    this.directory = directory;
    this.provider = provider;
    this.goFile = goFile;
  }

  public GoOverrides overrides() {
    if (overrides == null) {
      overrides = GoOverrides.in(GoPackage.read(directory, provider));
    }
    return overrides;
  }

  public ProviderKind kind() {
    if (kind == null) {
      GoPackage command = GoPackage.read(directory, goFile.resolveSibling(""));
      ProviderKind earlier =
          command.hasGeneratedFile
              ? GeneratedFile.at(goFile.toString(), directory.resolve(goFile)).kind()
              : ProviderKind.UNKNOWN;
      kind = new EntryPoint(command).kind(earlier);
    }
    return kind;
  }
}
