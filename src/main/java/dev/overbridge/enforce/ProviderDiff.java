package dev.overbridge.enforce;

import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The provider's own Diff, for follow-up questions with other values. */
@FunctionalInterface
public interface ProviderDiff {
  /**
   * A provider that cannot be asked. A row then replaces only where the values alone show a change.
   */
  ProviderDiff ABSENT = request -> null;

  /** Returns null if the provider refuses or fails. */
  @Nullable DiffAnswer diff(DiffRequest request);

  /**
   * Returns the inputs for which a replacement gets a new random name: the program leaves them
   * unset, and Check gives them another value when it has no old inputs. It is asked only when
   * {@code {when: clash}} would otherwise delete first.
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
