package dev.overbridge.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Phrases that messages share. */
public final class Words {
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

  /** Returns a sentence, with a space before it, that offers the near names, if there are any. */
  public static String didYouMean(String wrong, Collection<String> names) {
    return offer(new NearNames(names).of(wrong));
  }

  /** Returns a sentence, with a space before it, that offers these names, if there are any. */
  public static String offer(List<String> names) {
    return names.isEmpty() ? "" : " Did you mean " + list(names, "or") + "?";
  }

  /** Lists the first few, and counts the rest: "a, b and 3 more". */
  public static String some(Collection<String> words, int most) {
    List<String> shown = new ArrayList<>(words.stream().limit(most).toList());
    if (words.size() > most) {
      shown.add((words.size() - most) + " more");
    }
    return list(shown, "and");
  }
}
