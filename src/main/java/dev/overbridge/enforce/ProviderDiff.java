package dev.overbridge.enforce;

import org.jspecify.annotations.Nullable;

/** The wrapped provider's Diff, which a row may ask again about values of its own choosing. */
@FunctionalInterface
public interface ProviderDiff {
  /** A provider that cannot be asked. Only a change that the values make evident then replaces. */
  ProviderDiff ABSENT = request -> null;

  /** Returns null if the provider refuses or fails. */
  @Nullable DiffAnswer diff(DiffRequest request);
}
