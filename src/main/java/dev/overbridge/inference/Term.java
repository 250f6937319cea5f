package dev.overbridge.inference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A name or a phrase as singular words in lower case, whatever its spelling. */
record Term(List<String> words) {
  private static final Set<String> IDS =
      Set.of("id", "uuid", "guid", "arn", "identifier", "number");
  private static final Set<String> NAMES = Set.of("name", "slug", "alias", "path");
  private static final int SHORTEST_ABBREVIATION = 3;

  /** Splits at capitals and at anything but letters and digits. Versions such as V2 are dropped. */
  static Term of(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      boolean gap = i == text.length() || !Character.isLetterOrDigit(text.charAt(i));
      if (gap || startsWord(text, i)) {
        String word = text.substring(start, i).toLowerCase(Locale.ROOT);
        if (!word.isEmpty() && !isVersion(word)) {
          words.add(singular(word));
        }
        start = gap ? i + 1 : i;
      }
    }
    return new Term(words);
  }

  static List<Term> all(String... phrases) {
    return Arrays.stream(phrases).map(Term::of).toList();
  }

  boolean contains(Term part) {
    return Collections.indexOfSubList(words, part.words) >= 0;
  }

  String last() {
    return words.isEmpty() ? "" : words.get(words.size() - 1);
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  boolean hasAny(Set<String> vocabulary) {
    for (String word : words) {
      if (vocabulary.contains(word)) {
        return true;
      }
    }
    return false;
  }

  boolean isId() {
    return IDS.contains(last());
  }

  boolean isName() {
    return NAMES.contains(last());
  }

  /** Returns what an id or a name is of: "team" for "team object id". Other terms are their own. */
  Term stem() {
    int end = words.size() - (isId() || isName() ? 1 : 0);
    if (isId() && end > 1 && words.get(end - 1).equals("object")) {
      end--;
    }
    return new Term(words.subList(0, end));
  }

  /** Returns the words run together, which makes "user name" and "username" equal. */
  String joined() {
    return String.join("", words);
  }

  /** Returns whether this term's last words are the whole of another. */
  boolean endsWith(Term tail) {
    String wanted = tail.joined();
    for (int i = 0; i < words.size(); i++) {
      if (String.join("", words.subList(i, words.size())).equals(wanted)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether one term's last word is the start of the other's, as "repo" is. */
  boolean abbreviates(Term other) {
    String mine = last();
    String theirs = other.last();
    return Math.min(mine.length(), theirs.length()) >= SHORTEST_ABBREVIATION
        && !mine.equals(theirs)
        && (mine.startsWith(theirs) || theirs.startsWith(mine));
  }

  /** Returns whether this is one word, with which another's last word starts. */
  boolean shortens(Term other) {
    return words.size() == 1 && abbreviates(other) && other.last().startsWith(last());
  }

  private static boolean startsWord(String text, int i) {
    if (i == 0 || !Character.isUpperCase(text.charAt(i))) {
      return false;
    }
    // In "SSHKey" the K starts a word. In "IDs" the D does not.
    return !Character.isUpperCase(text.charAt(i - 1))
        || (i + 2 < text.length()
            && Character.isLowerCase(text.charAt(i + 1))
            && Character.isLowerCase(text.charAt(i + 2)));
  }

  private static boolean isVersion(String word) {
    return word.length() == 2 && word.charAt(0) == 'v' && Character.isDigit(word.charAt(1));
  }

  private static String singular(String word) {
    if (word.endsWith("ies")) {
      return word.substring(0, word.length() - 3) + "y";
    }
    if (word.endsWith("sses") || word.endsWith("xes") || word.endsWith("iases")) {
      return word.substring(0, word.length() - 2);
    }
    boolean plural =
        word.length() > 2
            && word.endsWith("s")
            && !word.endsWith("ss")
            && !word.endsWith("us")
            && !word.endsWith("his")
            && !word.endsWith("ias");
    return plural ? word.substring(0, word.length() - 1) : word;
  }
}
