package dev.overbridge.cli;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;

/**
 * An option or a parameter, and after parsing its value. Commands declare these in code, as reading
 * picocli's annotations would take a third of a short run's time.
 */
final class Flag<T> {
  private final ArgSpec spec;

  Flag(ArgSpec spec) {
    this.spec = spec;
  }

  @Nullable T get() {
    return spec.getValue();
  }

  T or(T absent) {
    T value = get();
    return value == null ? absent : value;
  }

  void ifGiven(Consumer<T> use) {
    T value = get();
    if (value != null) {
      use.accept(value);
    }
  }
}
