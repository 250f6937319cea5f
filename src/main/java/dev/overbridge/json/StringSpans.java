package dev.overbridge.json;

import java.util.Arrays;

/** Where some strings of a document lie, numbered in the order added. */
final class StringSpans {
  /** In place of the closing quote's offset: the string's bytes are not its text. */
  static final int ESCAPED = -1;

  private int[] quotes = new int[64];
  private int size;

  void add(int open, int close) {
    if (2 * size == quotes.length) {
      quotes = Arrays.copyOf(quotes, 4 * size);
    }
    quotes[2 * size] = open;
    quotes[2 * size + 1] = close;
    size++;
  }

  int size() {
    return size;
  }

  int open(int number) {
    return quotes[2 * number];
  }

  int close(int number) {
    return quotes[2 * number + 1];
  }
}
