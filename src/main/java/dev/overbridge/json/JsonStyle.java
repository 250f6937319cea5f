package dev.overbridge.json;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * How a JSON file is laid out.
 *
 * @param newline the line end, or empty if all is on one line
 * @param indent one level of indentation
 * @param colon what stands between a key and its value
 * @param comma what stands between members, before any line end
 * @param escapeHtml whether {@code <}, {@code >} and {@code &} are escaped, as Go does
 * @param escapeNonAscii whether all characters beyond ASCII are escaped, as Python does
 * @param escapeSlash whether {@code /} is escaped, as PHP does
 */
public record JsonStyle(
    String newline,
    String indent,
    String colon,
    String comma,
    boolean escapeHtml,
    boolean escapeNonAscii,
    boolean escapeSlash) {
  /** Two spaces, for output that people read. */
  public static final JsonStyle PRETTY = new JsonStyle("\n", "  ", ": ", ",", false, false, false);

  /** One line. */
  public static final JsonStyle COMPACT = new JsonStyle("", "", ":", ",", false, false, false);

  /** What tfgen writes. */
  public static final JsonStyle TFGEN = new JsonStyle("\n", "    ", ": ", ",", true, false, false);

  /** Escapes are judged by the start of the file, to keep this cheap. */
  private static final int SAMPLE_BYTES = 16 * 1024;

  /** Returns the style of a document whose root is an object with members. */
  public static JsonStyle of(JsonDocument document) {
    List<JsonValue> members = document.root().entries();
    byte[] bytes = document.bytes;
    JsonValue first = members.get(0);
    String lead = ascii(bytes, document.root().start + 1, first.keyStart);
    String newline = lead.contains("\r\n") ? "\r\n" : lead.contains("\n") ? "\n" : "";
    String indent = newline.isEmpty() ? "" : lead.substring(lead.lastIndexOf('\n') + 1);
    String colon = ascii(bytes, JsonStrings.end(bytes, first.keyStart), first.start);
    String comma =
        newline.isEmpty() && members.size() > 1
            ? ascii(bytes, first.end, members.get(1).keyStart)
            : ",";
    String sample = ascii(bytes, 0, Math.min(bytes.length, SAMPLE_BYTES));
    return new JsonStyle(
        newline,
        indent,
        colon,
        comma,
        sample.indexOf('<') < 0 && sample.indexOf('>') < 0 && sample.indexOf('&') < 0,
        escapesNonAscii(sample),
        sample.contains("\\/") && sample.indexOf('/') == sample.indexOf("\\/") + 1);
  }

  /** Returns the style of the same file for a part of it that is written on one line. */
  JsonStyle inline(boolean spaced) {
    if (newline.isEmpty()) {
      return this;
    }
    return new JsonStyle(
        "", "", spaced ? ": " : ":", spaced ? ", " : ",", escapeHtml, escapeNonAscii, escapeSlash);
  }

  private static boolean escapesNonAscii(String sample) {
    for (int at = sample.indexOf("\\u"); at >= 0; at = sample.indexOf("\\u", at + 2)) {
      // Go escapes control characters, HTML and the two line separators, and nothing else.
      boolean complete = at + 6 <= sample.length() && sample.charAt(at - 1) != '\\';
      int code = complete ? Integer.parseInt(sample, at + 2, at + 6, 16) : 0;
      if (code >= 0x80 && code != 0x2028 && code != 0x2029) {
        return true;
      }
    }
    return false;
  }

  static String ascii(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }
}
