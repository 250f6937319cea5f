package dev.overbridge.plugin;

import java.math.BigDecimal;
import java.time.Duration;

/**
 * How long a provider may take.
 *
 * @param call for one plan or validation; starting and sending the schema get multiples of it
 */
public record Timeouts(Duration call) {
  public static final Timeouts DEFAULT = new Timeouts(Duration.ofSeconds(10));

  Duration start() {
    return call.multipliedBy(3);
  }

  Duration schema() {
    return call.multipliedBy(12);
  }

  /** A duration as messages give it: {@code 0.5 s}. */
  public static String describe(Duration duration) {
    return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
