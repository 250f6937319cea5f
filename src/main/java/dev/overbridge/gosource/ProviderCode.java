package dev.overbridge.gosource;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a provider's Go code says of its behaviour. Each part is read when first asked for. */
public final class ProviderCode {
  private final Supplier<GoPackage> provider;
  private final Supplier<GoPackage> command;
  private @Nullable GoOverrides overrides;
  private @Nullable ProviderKind kind;
  private @Nullable Boolean hasGuard;

  /**
   * Takes the readers of two packages.
   *
   * @param provider the one that describes the provider
   * @param command the one that has main.go
   */
  public ProviderCode(Supplier<GoPackage> provider, Supplier<GoPackage> command) {
    this.provider = provider;
    this.command = command;
  }

  public GoOverrides overrides() {
    if (overrides == null) {
      overrides = GoOverrides.in(provider.get());
    }
    return overrides;
  }

  public ProviderKind kind() {
    if (kind == null) {
      GoPackage main = command.get();
      kind = new EntryPoint(main).kind(main.generatedFor);
    }
    return kind;
  }

  /** Returns whether main.go serves the provider through the Go file, which has the guard. */
  public boolean hasGuard() {
    if (hasGuard == null) {
      EntryPoint entry = new EntryPoint(command.get());
      hasGuard = entry.usesGoFile() && entry.bridgeCall() == null;
    }
    return hasGuard;
  }

  /** Returns the same code, as if it were served through the Go file. */
  public ProviderCode withGuard() {
    ProviderCode guarded = new ProviderCode(provider, command);
    guarded.hasGuard = true;
    return guarded;
  }
}
