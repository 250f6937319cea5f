package dev.overbridge.diff;

import dev.overbridge.schema.TypeRef;
import dev.overbridge.table.Scalars;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a description says of a default. tfgen leaves upstream's defaults out of the schema, so this
 * is the only trace of them.
 *
 * @param stated whether it speaks of a default at all
 * @param literal the value, where one is spelled out, and else null
 */
record DocumentedDefault(boolean stated, @Nullable String literal) {
  private static final Pattern SPAN = Pattern.compile("<span[^<>]*>|</span>");
  private static final String VALUE =
      "(?:`\"?([^`\"]{0,80})\"?`|\"([^\"]{0,80})\"|'([^']{0,80})'"
          + "|(true|false|-?\\d+(?:\\.\\d+)?)\\b|([\\w-]{1,80})(?=\\.\\s|\\.?\\s*$))";
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?:\\bdefault(?:s|ed)?(?: value| setting| behaviou?r)?(?: is\\b| to\\b| will be\\b|\\s?[:=])"
              + "|\\bby default\\b|\\(default\\)|\\bdefaults?(?= [`\"'\\d]| true| false))"
              + "[\\s:*]*(?:set to )?"
              + VALUE
              + "?",
          Pattern.CASE_INSENSITIVE);
  private static final Set<String> EMPTY_VALUES =
      Set.of("", "false", "0", "[]", "{}", "null", "none", "empty", "unset");

  static DocumentedDefault of(SchemaField field) {
    String description = field.property().description();
    String text =
        description.contains("<span") ? SPAN.matcher(description).replaceAll("") : description;
    int word = indexOfDefault(text);
    if (word < 0) {
      return new DocumentedDefault(false, null);
    }
    Matcher statement = STATEMENT.matcher(text);
    boolean stated = false;
    // Every statement has the word near its start, and the pattern is slow to try at each letter.
    statement.useTransparentBounds(true).region(Math.max(0, word - "by ".length()), text.length());
    while (statement.find()) {
      stated = true;
      for (int group = 1; group <= statement.groupCount(); group++) {
        if (statement.group(group) != null) {
          return new DocumentedDefault(true, statement.group(group));
        }
      }
    }
    return new DocumentedDefault(stated, null);
  }

  private static int indexOfDefault(String text) {
    int lower = text.indexOf("efault");
    int upper = text.indexOf("EFAULT");
    return (lower < 0 || upper < 0 ? Math.max(lower, upper) : Math.min(lower, upper)) - 1;
  }

  /** Returns the value as a row would give it to a property of a type, or null. */
  @Nullable Object valueOf(TypeRef type) {
    if (literal == null) {
      return null;
    }
    return switch (type.name()) {
      case "boolean" -> literal.matches("(?i)true|false") ? Boolean.valueOf(literal) : null;
      case "integer", "number" -> Scalars.number(literal);
      // "Defaults to none" says that there is no value.
      default -> isEmptyValue() ? null : literal;
    };
  }

  /** Returns whether it is a value that SDKv2 does not tell from none. */
  boolean isEmptyValue() {
    return literal != null && EMPTY_VALUES.contains(literal.toLowerCase(Locale.ROOT));
  }
}
