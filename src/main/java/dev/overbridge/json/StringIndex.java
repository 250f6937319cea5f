package dev.overbridge.json;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/**
 * Finds strings in a document by their text. A large schema has 150,000 long tokens, and decoding
 * them into a {@code HashMap} takes longer than all else in a patch. This hashes them where they
 * lie, with the processor's CRC instruction.
 */
final class StringIndex {
  private final byte[] bytes;
  private final StringSpans spans;
  private final UnaryOperator<String> canonical;
  private final CRC32 crc = new CRC32();

  /** Chains of string numbers, each plus one so that 0 ends a chain. */
  private final int[] heads;

  private final int[] next;

  /** {@code canonical} gives the one spelling of a string that is escaped. */
  StringIndex(byte[] bytes, StringSpans spans, UnaryOperator<String> canonical) {
    this.bytes = bytes;
    this.spans = spans;
    this.canonical = canonical;
    heads = new int[Integer.highestOneBit(spans.size() + 1) * 2];
    next = new int[spans.size()];
    for (int number = spans.size() - 1; number >= 0; number--) {
      add(number);
    }
  }

  private void add(int number) {
    int close = spans.close(number);
    int slot =
        close == StringSpans.ESCAPED
            ? slot(text(number))
            : slot(bytes, spans.open(number) + 1, close);
    next[number] = heads[slot];
    heads[slot] = number + 1;
  }

  /** Returns the numbers of the strings with this text, ascending. */
  List<Integer> find(String text) {
    List<Integer> found = new ArrayList<>(1);
    for (int number = heads[slot(text)] - 1; number >= 0; number = next[number] - 1) {
      if (text(number).equals(text)) {
        found.add(number);
      }
    }
    return found;
  }

  private String text(int number) {
    return canonical.apply(JsonStrings.decode(bytes, spans.open(number)));
  }

  private int slot(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    return slot(utf8, 0, utf8.length);
  }

  private int slot(byte[] utf8, int from, int to) {
    crc.reset();
    crc.update(utf8, from, to - from);
    return (int) crc.getValue() & (heads.length - 1);
  }
}
