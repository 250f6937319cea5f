package dev.overbridge.enforce;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The wrapped provider's Diff, which a row may ask again about values of its own choosing. */
@FunctionalInterface
public interface ProviderDiff {
  /** A provider that cannot be asked. Only a change that the values make evident then replaces. */
  ProviderDiff ABSENT = request -> null;

  /** Returns null if the provider refuses or fails. */
  @Nullable DiffAnswer diff(DiffRequest request);

  /**
   * Returns the inputs for which a replacement gets a name that is made up afresh. They are those
   * that the program leaves unset, and to which Check gives another value when it has no old
   * inputs. It is asked only when {@code {when: clash}} would otherwise delete first.
   */
  default Set<String> autoNamed() {
    return Set.of();
  }

  /** Returns this provider, with that answer to {@link #autoNamed}. */
  default ProviderDiff withAutoNamed(Supplier<Set<String>> inputs) {
    ProviderDiff provider = this;
    return new ProviderDiff() {
      @Override
      public @Nullable DiffAnswer diff(DiffRequest request) {
        return provider.diff(request);
      }

      @Override
      public Set<String> autoNamed() {
        return inputs.get();
      }
    };
  }
}
