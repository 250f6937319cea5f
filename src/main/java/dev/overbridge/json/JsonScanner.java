package dev.overbridge.json;

import java.util.Arrays;

/**
 * Checks JSON syntax in one pass, and notes where each object and array ends so that readers can
 * step over them. It builds no strings, which is what makes a large schema quick to open.
 *
 * <p>Messages never quote the input, which may hold secrets.
 */
final class JsonScanner {
  static final int MAX_DEPTH = 1000;

  /** A fault in the syntax, at a byte offset. */
  static final class SyntaxError extends RuntimeException {
    final int offset;

    SyntaxError(int offset, String message) {
      super(message, null, false, false);
      this.offset = offset;
    }
  }

  private final byte[] bytes;

  /** For the nth container to open: its end offset, then the number of the next one after it. */
  int[] containers;

  private int containerCount;

  /** The string values of {@code "$ref"} keys. */
  final StringSpans references = new StringSpans();

  JsonScanner(byte[] bytes) {
    this.bytes = bytes;
    this.containers = new int[Math.max(64, bytes.length / 64) & ~1];
  }

  /** Scans the one value at {@code start} and returns its end. */
  int scan(int start) {
    int end;
    try {
      end = value(start, 0);
    } catch (ArrayIndexOutOfBoundsException e) {
      // The loops leave the end of the input to the JVM's own bounds check.
      throw new SyntaxError(bytes.length, "the file ends too soon. Was it cut short?");
    }
    int rest = skipSpace(bytes, end);
    if (rest < bytes.length) {
      throw new SyntaxError(rest, "there is more text after the end of the document.");
    }
    return end;
  }

  private int value(int at, int depth) {
    byte first = bytes[at];
    if (first == '"') {
      return string(at);
    }
    if (first != '{' && first != '[') {
      return scalar(at);
    }
    if (depth == MAX_DEPTH) {
      throw new SyntaxError(at, "values are nested over the limit of " + MAX_DEPTH + " levels.");
    }
    int slot = 2 * containerCount++;
    if (slot == containers.length) {
      containers = Arrays.copyOf(containers, 2 * slot);
    }
    int end = first == '{' ? object(at, depth + 1) : array(at, depth + 1);
    containers[slot] = end;
    containers[slot + 1] = containerCount;
    return end;
  }

  private int object(int open, int depth) {
    int at = skipSpace(bytes, open + 1);
    if (bytes[at] == '}') {
      return at + 1;
    }
    while (true) {
      if (bytes[at] != '"') {
        throw unexpected(at, "a key in double quotes");
      }
      int key = at;
      at = skipSpace(bytes, string(key));
      if (bytes[at] != ':') {
        throw unexpected(at, "a colon after the key");
      }
      at = skipSpace(bytes, at + 1);
      at = skipSpace(bytes, isReference(key, at) ? reference(at) : value(at, depth));
      if (bytes[at] == '}') {
        return at + 1;
      }
      at = afterComma(at, '}');
    }
  }

  private int array(int open, int depth) {
    int at = skipSpace(bytes, open + 1);
    if (bytes[at] == ']') {
      return at + 1;
    }
    while (true) {
      at = skipSpace(bytes, value(at, depth));
      if (bytes[at] == ']') {
        return at + 1;
      }
      at = afterComma(at, ']');
    }
  }

  private int afterComma(int at, char close) {
    if (bytes[at] != ',') {
      throw unexpected(at, "a comma or " + close);
    }
    int next = skipSpace(bytes, at + 1);
    if (bytes[next] == close) {
      throw new SyntaxError(at, "a comma may not come before " + close + ".");
    }
    return next;
  }

  private boolean isReference(int key, int value) {
    return (bytes[key + 1] == '$' || bytes[key + 1] == '\\')
        && bytes[value] == '"'
        && JsonStrings.is(bytes, key, "$ref");
  }

  private int reference(int open) {
    int stop = JsonStrings.nextSpecialOrPercent(bytes, open + 1);
    boolean plain = bytes[stop] == '"';
    references.add(open, plain ? stop : StringSpans.ESCAPED);
    return plain ? stop + 1 : string(open);
  }

  private int string(int open) {
    int at = open + 1;
    while (true) {
      at = JsonStrings.nextSpecial(bytes, at);
      byte special = bytes[at];
      if (special == '"') {
        return at + 1;
      }
      if (special != '\\') {
        throw new SyntaxError(at, "a string holds a line break or another control character.");
      }
      at = escape(at);
    }
  }

  private int escape(int at) {
    byte letter = bytes[at + 1];
    if (letter == 'u') {
      for (int i = at + 2; i < at + 6; i++) {
        if (Character.digit(bytes[i], 16) < 0) {
          throw new SyntaxError(at, "\\u must be followed by four hexadecimal digits.");
        }
      }
      return at + 6;
    }
    if (JsonStrings.unescape(letter) < 0) {
      throw new SyntaxError(at, "a backslash starts no valid escape. Write \\\\ for one.");
    }
    return at + 2;
  }

  private int scalar(int at) {
    return switch (bytes[at]) {
      case 't' -> word(at, "true");
      case 'f' -> word(at, "false");
      case 'n' -> word(at, "null");
      default -> number(at);
    };
  }

  private int word(int at, String word) {
    for (int i = 1; i < word.length(); i++) {
      if (peek(at + i) != word.charAt(i)) {
        throw unexpected(at, "a value");
      }
    }
    return at + word.length();
  }

  private int number(int start) {
    int at = bytes[start] == '-' ? start + 1 : start;
    at = bytes[at] == '0' ? at + 1 : digits(at, at == start ? "a value" : "a digit");
    if (peek(at) == '.') {
      at = digits(at + 1, "a digit");
    }
    if (peek(at) == 'e' || peek(at) == 'E') {
      at = digits(peek(at + 1) == '+' || peek(at + 1) == '-' ? at + 2 : at + 1, "a digit");
    }
    return at;
  }

  private int digits(int start, String expected) {
    int at = start;
    while (peek(at) >= '0' && peek(at) <= '9') {
      at++;
    }
    if (at == start) {
      throw unexpected(start, expected);
    }
    return at;
  }

  private int peek(int at) {
    return at < bytes.length ? bytes[at] : -1;
  }

  private SyntaxError unexpected(int at, String expected) {
    if (bytes[at] == '/' || bytes[at] == '#') {
      return new SyntaxError(at, "JSON has no comments.");
    }
    if (bytes[at] == '<' && peek(at + 1) == '<') {
      return new SyntaxError(at, "a merge conflict is still marked here.");
    }
    return new SyntaxError(at, "expected " + expected + ".");
  }

  static int skipSpace(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length) {
      byte b = bytes[at];
      if (b != ' ' && b != '\n' && b != '\r' && b != '\t') {
        break;
      }
      at++;
    }
    return at;
  }
}
