package dev.overbridge.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Phrases that messages share. */
public final class Words {
  private static final int SUGGESTIONS = 3;
  private static final int MAX_COMPARED = 200;

  private Words() {}

  /** Returns "1 row" or "2 rows", for a noun with a regular plural. */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns "a", "a or b", or "a, b or c", with the given conjunction. */
  public static String list(Collection<?> items, String conjunction) {
    StringBuilder text = new StringBuilder();
    int left = items.size();
    for (Object item : items) {
      left--;
      text.append(item).append(left > 1 ? ", " : left == 1 ? " " + conjunction + " " : "");
    }
    return text.toString();
  }

  /**
   * Returns a sentence, with a space before it, that offers the nearest names, if there are any.
   */
  public static String didYouMean(String wrong, Collection<String> names) {
    List<String> nearest = nearest(wrong, names);
    return nearest.isEmpty() ? "" : " Did you mean " + list(nearest, "or") + "?";
  }

  /** Returns the few names that are nearest to {@code wrong}, whatever their case or separators. */
  public static List<String> nearest(String wrong, Collection<String> names) {
    String folded = fold(wrong);
    Map<String, Integer> distances = new LinkedHashMap<>();
    for (String name : names) {
      distances.put(name, distance(folded, fold(name)));
    }
    List<Map.Entry<String, Integer>> ranked = new ArrayList<>(distances.entrySet());
    ranked.sort(Comparator.comparingInt(Map.Entry::getValue));
    List<String> nearest = new ArrayList<>();
    for (Map.Entry<String, Integer> entry : ranked) {
      if (nearest.size() < SUGGESTIONS && entry.getValue() <= ranked.get(0).getValue() + 2) {
        nearest.add(entry.getKey());
      }
    }
    return nearest;
  }

  private static String fold(String name) {
    String folded = name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    return folded.substring(0, Math.min(folded.length(), MAX_COMPARED));
  }

  /** Levenshtein distance. */
  private static int distance(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int substitute = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(substitute, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
