package dev.overbridge.io;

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
  private final int[] offsets;
  private final UnaryOperator<String> canonical;
  private final CRC32 crc = new CRC32();

  /** Chains of string numbers, each plus one so that 0 ends a chain. */
  private final int[] heads;

  private final int[] next;

  /**
   * Indexes the strings that open at {@code offsets}.
   *
   * @param canonical gives a string's one spelling; it may change only those with a percent sign
   */
  StringIndex(byte[] bytes, int[] offsets, UnaryOperator<String> canonical) {
    this.bytes = bytes;
    this.offsets = offsets;
    this.canonical = canonical;
    heads = new int[Integer.highestOneBit(offsets.length + 1) * 2];
    next = new int[offsets.length];
    for (int number = offsets.length - 1; number >= 0; number--) {
      add(number);
    }
  }

  private void add(int number) {
    int from = offsets[number] + 1;
    int to = JsonStrings.nextSpecialOrPercent(bytes, from);
    int slot = bytes[to] == '"' ? slot(bytes, from, to) : slot(text(number));
    next[number] = heads[slot];
    heads[slot] = number + 1;
  }

  /** Returns the positions in {@code offsets} of the strings with this text, ascending. */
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
    return canonical.apply(JsonStrings.decode(bytes, offsets[number]));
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
