package dev.overbridge.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Finds the names that a wrong one may stand for, whatever their case or separators: those a few
 * slips of the hand away, or else those that it begins or ends. The sorted names are walked as a
 * trie, so one search looks at few of them.
 */
public final class NearNames {
  private static final int MOST_OFFERED = 3;
  private static final int MOST_EDITS = 3;
  private static final int LEAST_PART = 3;
  private static final int MOST_COMPARED = 200;

  private final NavigableMap<String, List<String>> byFolded = new TreeMap<>();
  private final NavigableMap<String, List<String>> byReversed = new TreeMap<>();

  /** What every name begins with, such as a provider's name. It makes none of them near. */
  private final String shared;

  public NearNames(Collection<String> names) {
    String prefix = null;
    for (String name : names) {
      String folded = fold(name);
      List<String> spellings = byFolded.getOrDefault(folded, new ArrayList<>());
      if (!spellings.contains(name)) {
        spellings.add(name);
      }
      byFolded.put(folded, spellings);
      byReversed.put(reversed(folded), spellings);
      prefix = prefix == null ? name : prefix;
      while (!name.startsWith(prefix)) {
        prefix = prefix.substring(0, prefix.length() - 1);
      }
    }
    shared = prefix == null ? "" : fold(prefix.substring(0, afterLastSeparator(prefix)));
  }

  /** Returns the few nearest names, or none if none is near. */
  public List<String> of(String wrong) {
    List<String> found = near(fold(wrong));
    if (found.isEmpty() && !shared.isEmpty() && !fold(wrong).startsWith(shared)) {
      // It may lack the beginning that all share, or have another provider's.
      found = near(shared + fold(wrong));
      found =
          found.isEmpty() ? near(shared + fold(wrong.substring(wrong.indexOf('_') + 1))) : found;
    }
    return found;
  }

  private List<String> near(String word) {
    String own = word.startsWith(shared) ? word.substring(shared.length()) : word;
    List<String> found = new ArrayList<>();
    int[] row = new int[word.length() + 1];
    for (int i = 0; i < row.length; i++) {
      row[i] = i;
    }
    int allowed = Math.min(MOST_EDITS, (own.length() + 1) / 3);
    for (int edits = 0; edits <= allowed && found.isEmpty(); edits++) {
      walk(word, "", row, row, edits, found);
    }
    if (found.isEmpty() && own.length() >= LEAST_PART) {
      found = byPart(own);
    }
    if (found.isEmpty() && own.length() > LEAST_PART && own.endsWith("s")) {
      found = byPart(own.substring(0, own.length() - 1));
    }
    return found.stream().distinct().limit(MOST_OFFERED).toList();
  }

  /**
   * Adds the names that start with {@code prefix} and are within {@code edits} of the word. {@code
   * row} holds the prefix's distance to each start of the word, and {@code above} its parent's.
   */
  private void walk(
      String word, String prefix, int[] above, int[] row, int edits, List<String> found) {
    if (row[word.length()] <= edits) {
      found.addAll(byFolded.getOrDefault(prefix, List.of()));
    }
    int depth = prefix.length();
    String name = byFolded.higherKey(prefix);
    while (name != null && name.startsWith(prefix) && found.size() < MOST_OFFERED) {
      char c = name.charAt(depth);
      int[] next = new int[row.length];
      next[0] = depth + 1;
      int least = next[0];
      for (int i = 1; i < next.length; i++) {
        int substitute = row[i - 1] + (word.charAt(i - 1) == c ? 0 : 1);
        next[i] = Math.min(substitute, Math.min(row[i], next[i - 1]) + 1);
        boolean swapped =
            i > 1
                && depth > 0
                && word.charAt(i - 2) == c
                && word.charAt(i - 1) == prefix.charAt(depth - 1);
        next[i] = swapped ? Math.min(next[i], above[i - 2] + 1) : next[i];
        least = Math.min(least, next[i]);
      }
      if (least <= edits) {
        walk(word, prefix + c, row, next, edits, found);
      }
      name = c == Character.MAX_VALUE ? null : byFolded.ceilingKey(prefix + (char) (c + 1));
    }
  }

  /** Returns the names that begin or end with the word, or else the larger half of the word. */
  private List<String> byPart(String own) {
    List<String> found = startingWith(byFolded, shared + own);
    found.addAll(startingWith(byReversed, reversed(own)));
    found.sort(Comparator.comparingInt(String::length));
    int least = Math.max(LEAST_PART, (own.length() + 1) / 2);
    for (int kept = own.length() - 1; kept >= least && found.isEmpty(); kept--) {
      for (String part : List.of(own.substring(0, kept), own.substring(own.length() - kept))) {
        found.addAll(Objects.requireNonNullElse(byFolded.get(shared + part), List.of()));
      }
    }
    return found;
  }

  private static List<String> startingWith(NavigableMap<String, List<String>> names, String start) {
    List<String> found = new ArrayList<>();
    for (List<String> spellings : names.subMap(start, start + Character.MAX_VALUE).values()) {
      found.addAll(spellings);
    }
    return found;
  }

  private static int afterLastSeparator(String text) {
    int end = text.length();
    while (end > 0 && "_:/".indexOf(text.charAt(end - 1)) < 0) {
      end--;
    }
    return end;
  }

  private static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  private static String fold(String name) {
    String folded = name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    return folded.substring(0, Math.min(folded.length(), MOST_COMPARED));
  }
}
