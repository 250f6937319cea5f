package dev.overbridge.gosource;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.gosource.GoNode.Kind;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits Go code into tokens, nested by their brackets. */
final class GoTokenizer {
  private static final int MAX_DEPTH = 200;
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";
  private static final String ESCAPES = "abfnrtv\\'\"";
  private static final String ESCAPED = "\007\b\f\n\r\t\013\\'\"";

  /** Longest first. Other operators are read a character at a time. */
  private static final List<String> OPERATORS =
      List.of(
          "<<=", ">>=", "&^=", ":=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=",
          "*=", "/=", "%=", "&=", "|=", "^=");

  static final Set<String> KEYWORDS =
      Set.of(
          ("break case chan const continue default defer else fallthrough for func go goto if"
                  + " import interface map package range return select struct switch type var")
              .split(" "));

  /** A statement can end in a name or in one of these. After any other keyword it goes on. */
  private static final Set<String> LAST_KEYWORDS =
      Set.of("break", "continue", "fallthrough", "return");

  final GoNode root = new GoNode(Kind.GROUP, "", 0);

  /** The {@code //} comments that start a line, where Go reads its directives. */
  final List<GoNode> lineComments = new ArrayList<>();

  private final SourceText source;
  private final String text;
  private GoNode group = root;
  private int depth;
  private int at;
  private boolean mayEnd;

  /** Throws if a comment, a string or a bracket is left open. */
  GoTokenizer(SourceText source) {
    this.source = source;
    this.text = source.text();
    while (at < text.length()) {
      step();
    }
    if (depth > 0) {
      throw fault(group.start, "This " + group.text + " is never closed.");
    }
  }

  private void step() {
    char c = text.charAt(at);
    int start = at;
    if (c == '\n') {
      endLine();
      at++;
    } else if (c == ' ' || c == '\t' || c == '\r' || c == '\ufeff') {
      at++;
    } else if (text.startsWith("//", at)) {
      lineComment();
    } else if (text.startsWith("/*", at)) {
      if (until("*/", 2, "comment").contains("\n")) {
        endLine();
      }
    } else if (c == '`') {
      add(Kind.STRING, until("`", 1, "string").replace("\r", ""), start, true);
    } else if (c == '"') {
      add(Kind.STRING, quoted(c), start, true);
    } else if (c == '\'') {
      add(Kind.SYMBOL, "'" + quoted(c) + "'", start, true);
    } else if (isNamePart(text.codePointAt(at))) {
      word();
    } else if (OPENERS.indexOf(c) >= 0) {
      open(c);
    } else if (CLOSERS.indexOf(c) >= 0) {
      close(c);
    } else {
      operator();
    }
  }

  private static boolean isNamePart(int c) {
    return c == '_' || Character.isLetterOrDigit(c);
  }

  private GoNode add(Kind kind, String value, int start, boolean mayEnd) {
    GoNode node = new GoNode(kind, value, start);
    group.add(node);
    this.mayEnd = mayEnd;
    return node;
  }

  private void endLine() {
    if (mayEnd) {
      add(Kind.BREAK, "", at, false);
    }
  }

  private void lineComment() {
    int end = text.indexOf('\n', at);
    end = end < 0 ? text.length() : end;
    if (at == 0 || text.charAt(at - 1) == '\n' || text.charAt(at - 1) == '\ufeff') {
      lineComments.add(new GoNode(Kind.STRING, text.substring(at, end).stripTrailing(), at));
    }
    at = end;
  }

  private String until(String closer, int openerLength, String what) {
    int end = text.indexOf(closer, at + openerLength);
    if (end < 0) {
      throw fault(at, "This " + what + " is never closed.");
    }
    String inside = text.substring(at + openerLength, end);
    at = end + closer.length();
    return inside;
  }

  private String quoted(char quote) {
    int start = at++;
    // Octal and \x escapes give bytes, not characters.
    ByteArrayOutputStream value = new ByteArrayOutputStream();
    while (at < text.length() && text.charAt(at) != '\n') {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == quote) {
        return value.toString(StandardCharsets.UTF_8);
      } else if (c == '\\' && at < text.length()) {
        escape(value);
      } else {
        write(c, value);
      }
    }
    throw fault(start, "This string is never closed.");
  }

  private void escape(ByteArrayOutputStream value) {
    char c = text.charAt(at++);
    if (ESCAPES.indexOf(c) >= 0) {
      value.write(ESCAPED.charAt(ESCAPES.indexOf(c)));
    } else if (c == 'x') {
      value.write(digits(2, 16));
    } else if (c == 'u' || c == 'U') {
      write(digits(c == 'u' ? 4 : 8, 16), value);
    } else {
      at--;
      value.write(digits(3, 8));
    }
  }

  private int digits(int count, int radix) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      int digit = at + i < text.length() ? Character.digit(text.charAt(at + i), radix) : -1;
      value = value * radix + digit;
      if (digit < 0 || value > Character.MAX_CODE_POINT) {
        throw fault(at, "Go has no such escape.");
      }
    }
    at += count;
    return value;
  }

  private static void write(int codePoint, ByteArrayOutputStream value) {
    value.writeBytes(Character.toString(codePoint).getBytes(StandardCharsets.UTF_8));
  }

  private void word() {
    int start = at;
    boolean number = Character.isDigit(text.codePointAt(at));
    while (at < text.length()
        && (isNamePart(text.codePointAt(at)) || (number && text.charAt(at) == '.'))) {
      at += Character.charCount(text.codePointAt(at));
    }
    String word = text.substring(start, at);
    add(
        number ? Kind.SYMBOL : Kind.NAME,
        word,
        start,
        !KEYWORDS.contains(word) || LAST_KEYWORDS.contains(word));
  }

  private void open(char opener) {
    if (++depth > MAX_DEPTH) {
      throw fault(at, "Brackets are nested more than " + MAX_DEPTH + " deep.");
    }
    group = add(Kind.GROUP, String.valueOf(opener), at++, false);
  }

  private void close(char closer) {
    if (depth == 0 || OPENERS.indexOf(group.text) != CLOSERS.indexOf(closer)) {
      throw fault(at, "This " + closer + " closes nothing.");
    }
    group = group.parent();
    depth--;
    at++;
    mayEnd = true;
  }

  private void operator() {
    String operator = text.substring(at, at + 1);
    for (String longer : OPERATORS) {
      if (text.startsWith(longer, at)) {
        operator = longer;
        break;
      }
    }
    add(Kind.SYMBOL, operator, at, operator.equals("++") || operator.equals("--"));
    at += operator.length();
  }

  private BadInputException fault(int offset, String message) {
    return new BadInputException(source.location(offset), message);
  }
}
