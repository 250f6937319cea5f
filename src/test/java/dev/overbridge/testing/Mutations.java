package dev.overbridge.testing;

import java.util.Random;

/** Damages text a little, for fuzz tests. */
public final class Mutations {
  private Mutations() {}

  /** Makes up to three edits: deletes, inserts from {@code alphabet}, repeats or cuts short. */
  public static String mutate(String text, String alphabet, Random random) {
    StringBuilder out = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !out.isEmpty(); edits--) {
      int at = random.nextInt(out.length());
      int to = Math.min(out.length(), at + 1 + random.nextInt(8));
      char c = alphabet.charAt(random.nextInt(alphabet.length()));
      switch (random.nextInt(12)) {
        case 0 -> out.setLength(at);
        case 1, 2 -> out.delete(at, to);
        case 3, 4 -> out.insert(at, out.substring(at, to));
        case 5, 6 -> out.deleteCharAt(at);
        case 7, 8, 9 -> out.insert(at, c);
        default -> out.setCharAt(at, c);
      }
    }
    return out.toString();
  }
}
