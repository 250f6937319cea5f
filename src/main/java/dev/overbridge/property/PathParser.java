package dev.overbridge.property;

/** Reads the text of a {@link PropertyPath}. */
final class PathParser {
  private static final int MAX_STEPS = 1000;
  private static final int MAX_INDEX_DIGITS = 9;

  private static final String IN_BRACKETS = "*, an index, field=value or a key in double quotes";

  private final String text;
  private PropertyPath path = PropertyPath.ROOT;
  private int at;

  PathParser(String text) {
    this.text = text;
  }

  PropertyPath parse() throws PathException {
    do {
      if (path.steps().size() == MAX_STEPS) {
        throw new PathException("The path is over the limit of " + MAX_STEPS + " steps.");
      }
      if (take("[")) {
        bracket();
      } else if (at == 0 || take(".")) {
        name();
      } else {
        throw malformed("a dot or [");
      }
    } while (at < text.length());
    return path;
  }

  private void name() throws PathException {
    String name = upTo(".[]");
    if (name.isEmpty()) {
      throw malformed("a name");
    }
    path = name.equals("*") ? path.eachKey() : path.key(name);
  }

  private void bracket() throws PathException {
    if (take("*")) {
      path = path.eachElement();
    } else if (take("\"")) {
      String key = quoted();
      // No field has a space in its name, so this must be a map's key.
      path = key.contains(" ") ? path.mapKey(key) : path.key(key);
    } else if (at < text.length()
        && (Character.isLetter(text.charAt(at)) || text.charAt(at) == '_')) {
      selector();
    } else {
      int from = at;
      while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
        at++;
      }
      if (at == from || at - from > MAX_INDEX_DIGITS) {
        at = from;
        throw malformed(IN_BRACKETS);
      }
      path = path.index(Integer.parseInt(text, from, at, 10));
    }
    if (!take("]")) {
      throw malformed("]");
    }
  }

  private void selector() throws PathException {
    int from = at;
    String field = upTo("=]. \"");
    if (!take("=")) {
      at = from;
      throw malformed(IN_BRACKETS);
    }
    boolean inQuotes = take("\"");
    String value = inQuotes ? quoted() : upTo("[]=,'\" ");
    if (!inQuotes && (value.isEmpty() || value.equals("*") || !text.startsWith("]", at))) {
      throw malformed("one value and ], with double quotes round a value that is not a plain word");
    }
    path = path.where(field, value);
  }

  private String upTo(String stops) {
    int from = at;
    while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return text.substring(from, at);
  }

  private String quoted() throws PathException {
    StringBuilder key = new StringBuilder();
    while (!take("\"")) {
      if (at == text.length()) {
        throw malformed("a closing quote");
      }
      if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
        at++;
      }
      key.append(text.charAt(at++));
    }
    return key.toString();
  }

  private boolean take(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  private PathException malformed(String expected) {
    return new PathException(
        "\"" + text + "\" is not a path: expected " + expected + " at character " + (at + 1) + ".");
  }
}
