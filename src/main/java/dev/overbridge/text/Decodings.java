package dev.overbridge.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/**
 * What a text would say if one encoding were taken off it. Any part of the text may be the encoded
 * one, so nothing is refused, and most of what comes back is noise.
 */
final class Decodings {
  private static final Pattern PERCENT = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final Pattern BACKSLASH =
      Pattern.compile("\\\\(?:u\\p{XDigit}{4}|x\\p{XDigit}{2}|[bfnrt\\\\])");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#\\d{1,5}|#x\\p{XDigit}{1,4}|amp|lt|gt|quot|apos);");
  private static final Pattern NOT_BASE64 = Pattern.compile("[^A-Za-z0-9+/]++");
  private static final Pattern NOT_HEX = Pattern.compile("\\P{XDigit}++");
  private static final String GZIP_HEADER = "\u001f\u008b\b";
  private static final int MOST_UNZIPPED_BYTES = 16 << 20;

  private Decodings() {}

  static List<String> of(String text) {
    List<String> readings = new ArrayList<>();
    readings.add(replace(text, PERCENT, Decodings::percent));
    readings.add(replace(text, BACKSLASH, Decodings::backslash));
    readings.add(replace(text, ENTITY, Decodings::entity));
    // An encoded part may start at any digit, so each alignment is tried.
    String base64 = NOT_BASE64.matcher(text.replace('-', '+').replace('_', '/')).replaceAll("");
    for (int start = 0; start < 4; start++) {
      byte[] bytes = Base64.getDecoder().decode(wholeGroups(base64 + "AAA", start, 4));
      readings.add(new String(bytes, UTF_8));
      readings.add(new String(bytes, UTF_16LE));
      readings.add(unzipped(bytes));
    }
    String hex = NOT_HEX.matcher(text).replaceAll("");
    for (int start = 0; start < 2; start++) {
      readings.add(new String(HexFormat.of().parseHex(wholeGroups(hex + "0", start, 2)), UTF_8));
    }
    return readings;
  }

  /** Returns the text that this is the Base64 of, or else an empty one. */
  static String ofWholeBase64(String text) {
    try {
      String decoded = new String(Base64.getDecoder().decode(text.replaceAll("\\s", "")), UTF_8);
      return decoded.contains("\ufffd") ? "" : decoded;
    } catch (IllegalArgumentException notBase64) {
      return "";
    }
  }

  private static String replace(String text, Pattern escape, UnaryOperator<String> meaning) {
    return escape
        .matcher(text)
        .replaceAll(it -> Matcher.quoteReplacement(meaning.apply(it.group())));
  }

  private static String percent(String escapes) {
    return new String(HexFormat.of().withPrefix("%").parseHex(escapes), UTF_8);
  }

  private static String backslash(String escape) {
    return escape.length() == 2 ? escape.translateEscapes() : character(escape.substring(2), 16);
  }

  private static String entity(String escape) {
    String name = escape.substring(1, escape.length() - 1);
    return switch (name) {
      case "amp" -> "&";
      case "lt" -> "<";
      case "gt" -> ">";
      case "quot" -> "\"";
      case "apos" -> "'";
      default ->
          name.startsWith("#x")
              ? character(name.substring(2), 16)
              : character(name.substring(1), 10);
    };
  }

  private static String character(String digits, int radix) {
    return Character.toString(Integer.parseInt(digits, radix));
  }

  private static String wholeGroups(String digits, int start, int size) {
    return digits.substring(start, digits.length() - (digits.length() - start) % size);
  }

  /** A machine's start-up script is often zipped before it is put in Base64. */
  private static String unzipped(byte[] bytes) {
    int start = new String(bytes, ISO_8859_1).indexOf(GZIP_HEADER);
    if (start < 0) {
      return "";
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(bytes, start, bytes.length - start))) {
      for (int b = in.read(); b >= 0 && text.size() < MOST_UNZIPPED_BYTES; b = in.read()) {
        text.write(b);
      }
    } catch (IOException expected) {
      // What came before the damage can still be read, by anyone.
    }
    return text.toString(UTF_8);
  }
}
