package dev.overbridge.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern for whole names: {@code *} is any text, {@code ?} any one character, and {@code {a,b}}
 * either word. Case matters.
 */
public final class Glob {
  private static final int MAX_ALTERNATIVES = 4096;

  private final List<String> alternatives = new ArrayList<>();

  public Glob(String pattern) {
    expand(pattern);
  }

  public static boolean isPattern(String text) {
    return text.indexOf('*') >= 0 || text.indexOf('?') >= 0 || text.indexOf('{') >= 0;
  }

  public boolean matches(String name) {
    for (String alternative : alternatives) {
      if (matches(alternative, name)) {
        return true;
      }
    }
    return false;
  }

  private void expand(String pattern) {
    alternatives.add(pattern);
    for (int i = 0; i < alternatives.size(); ) {
      String text = alternatives.get(i);
      int close = text.indexOf('}');
      int open = text.lastIndexOf('{', close);
      if (open < 0) {
        i++;
        continue;
      }
      alternatives.remove(i);
      for (String word : text.substring(open + 1, close).split(",", -1)) {
        alternatives.add(text.substring(0, open) + word + text.substring(close + 1));
      }
      if (alternatives.size() > MAX_ALTERNATIVES) {
        // Matching nothing is reported to the user; matching a part would not be.
        alternatives.clear();
      }
    }
  }

  private static boolean matches(String pattern, String name) {
    int p = 0;
    int star = -1;
    int starMatched = 0;
    for (int n = 0; n < name.length(); ) {
      boolean more = p < pattern.length();
      if (more && pattern.charAt(p) == '*') {
        star = p++;
        starMatched = n;
      } else if (more && (pattern.charAt(p) == '?' || pattern.charAt(p) == name.charAt(n))) {
        p++;
        n++;
      } else if (star >= 0) {
        p = star + 1;
        n = ++starMatched;
      } else {
        return false;
      }
    }
    while (p < pattern.length() && pattern.charAt(p) == '*') {
      p++;
    }
    return p == pattern.length();
  }
}
