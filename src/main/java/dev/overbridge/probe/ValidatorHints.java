package dev.overbridge.probe;

import dev.overbridge.plugin.Diagnostic;
import dev.overbridge.plugin.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a validator's error for the values that it would rather have. */
final class ValidatorHints {
  /** Errors about which attributes are set, and not about a value. */
  private static final Pattern STRUCTURAL =
      Pattern.compile(
          "(?i)conflicts with|must be specified|can be specified|attribute combination"
              + "|missing required|missing (attribute )?configuration|required field is not set"
              + "|is required|items? (minimum|maximum)|must contain at (least|most) \\d+ element");

  private static final Pattern CHOICES =
      Pattern.compile(
          "(?i)(?:one of|(?:valid|allowed|supported|possible|accepted) \\w+|can be|either)"
              + "(?: are| is| include)?:?(.*?)(?:,? got\\b|\\. |$)");
  private static final Pattern CHOICE = Pattern.compile("[\"`']([^\"`']+)[\"`']");
  private static final Pattern BARE_CHOICE = Pattern.compile("[\\w*][\\w.:/*+-]*");
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d{1,18}(\\.\\d+)?");
  private static final int LONGEST_STRING = 256;

  private ValidatorHints() {}

  static boolean isAboutAValue(Diagnostic error) {
    return !STRUCTURAL.matcher(error.text()).find();
  }

  /** Whether an error may concern a field. Older SDKs name it in the text alone. */
  static boolean mayConcern(Diagnostic error, ProbedField field) {
    return error.path().names().contains(field.name()) || error.text().contains(field.name());
  }

  /** The alternatives that a text lists, as in {@code must be one of: ["a" "b"]}. */
  static List<Value> choices(String text) {
    Set<Value> choices = new LinkedHashSet<>();
    for (MatchResult list : CHOICES.matcher(text).results().toList()) {
      String items = list.group(1).replace("\\\"", "");
      List<String> quoted = CHOICE.matcher(items).results().map(m -> m.group(1)).toList();
      (quoted.isEmpty() ? matches(BARE_CHOICE, items) : quoted)
          .forEach(choice -> choices.add(Value.of(choice)));
    }
    return List.copyOf(choices);
  }

  /** The numbers in an error, which are likely bounds or choices, and their neighbours. */
  static List<Value> numbers(String text) {
    Set<Value> found = new LinkedHashSet<>();
    List<BigDecimal> named = matches(NUMBER, text).stream().map(BigDecimal::new).toList();
    named.forEach(number -> found.add(new Value.Decimal(number)));
    for (BigDecimal number : named) {
      found.add(new Value.Decimal(number.add(BigDecimal.ONE)));
      found.add(new Value.Decimal(number.add(number)));
    }
    found.add(Value.of(1));
    // Zero goes last: the Plugin SDK takes it for unset.
    found.remove(Value.of(0));
    found.add(Value.of(0));
    return List.copyOf(found);
  }

  /** Strings as long as each number in an error, in case that is a length. */
  static List<Value> ofNamedLengths(String text) {
    List<Value> strings = new ArrayList<>();
    for (String number : matches(NUMBER, text).stream().distinct().limit(3).toList()) {
      double length = Double.parseDouble(number);
      if (length >= 1 && length <= LONGEST_STRING) {
        strings.add(Value.of("a".repeat((int) length)));
        strings.add(Value.of("b".repeat((int) length)));
      }
    }
    return strings;
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).toList();
  }
}
