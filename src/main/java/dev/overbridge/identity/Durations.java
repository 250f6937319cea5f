package dev.overbridge.identity;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths of time as Go and Vault write them. Mirrors duration.go. */
final class Durations {
  private static final int LONGEST = 64;
  private static final String NUMBER = "(?:\\d+(?:\\.\\d+)?|\\.\\d+)";
  private static final Pattern PART = Pattern.compile("(" + NUMBER + ")(ns|us|µs|ms|s|m|h|d|)");
  private static final Pattern WHOLE =
      Pattern.compile("-?(?:" + NUMBER + "|(?:" + NUMBER + "(?:ns|us|µs|ms|s|m|h|d))+)");

  private Durations() {}

  /** Returns one text for every spelling of a duration. Any other text stays as it is. */
  static String canonical(String text) {
    if (text.length() > LONGEST || !WHOLE.matcher(text).matches()) {
      return text;
    }
    BigDecimal seconds = BigDecimal.ZERO;
    for (Matcher part = PART.matcher(text); part.find(); ) {
      seconds = seconds.add(new BigDecimal(part.group(1)).multiply(secondsIn(part.group(2))));
    }
    return (text.startsWith("-") ? seconds.negate() : seconds).stripTrailingZeros().toPlainString()
        + "s";
  }

  private static BigDecimal secondsIn(String unit) {
    return new BigDecimal(
        switch (unit) {
          case "ns" -> "1e-9";
          case "us", "µs" -> "1e-6";
          case "ms" -> "1e-3";
          case "m" -> "60";
          case "h" -> "3600";
          case "d" -> "86400";
          default -> "1";
        });
  }
}
