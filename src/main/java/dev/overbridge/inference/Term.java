package dev.overbridge.inference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A name or a phrase as singular words in lower case, whatever its spelling. */
final class Term {
  static final Term EMPTY = new Term(List.of());
  private static final int SHORTEST_ABBREVIATION = 3;

  private final List<String> words;
  private final String last;
  private @Nullable String joined;
  private @Nullable Term stem;

  Term(List<String> words) {
    this.words = words;
    last = words.isEmpty() ? "" : words.get(words.size() - 1);
  }

  /** Splits at capitals and at anything but letters and digits. Versions such as V2 are dropped. */
  static Term of(String text) {
    char[] chars = text.toCharArray();
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= chars.length; i++) {
      if (i < chars.length && chars[i] >= 'a' && chars[i] <= 'z') {
        continue;
      }
      boolean gap = i == chars.length || !Character.isLetterOrDigit(chars[i]);
      if (gap || startsWord(chars, i)) {
        String word = start == i ? "" : text.substring(start, i).toLowerCase(Locale.ROOT);
        if (!word.isEmpty() && !isVersion(word)) {
          words.add(singular(word));
        }
        start = gap ? i + 1 : i;
      }
    }
    return new Term(words);
  }

  List<String> words() {
    return words;
  }

  String first() {
    return words.isEmpty() ? "" : words.get(0);
  }

  String last() {
    return last;
  }

  /** Returns the words run together, which makes "user name" and "username" equal. */
  String joined() {
    if (joined == null) {
      joined = words.size() == 1 ? last : String.join("", words);
    }
    return joined;
  }

  /** Returns what an id or a name is of: "team" for "team object id". Other terms are their own. */
  Term stem() {
    if (stem == null) {
      int end = words.size() - (isId() || isName() ? 1 : 0);
      if (isId() && end > 1 && words.get(end - 1).equals("object")) {
        end--;
      }
      stem = end == words.size() ? this : new Term(words.subList(0, end));
    }
    return stem;
  }

  Term without(Words list) {
    List<String> kept = new ArrayList<>(words);
    kept.removeAll(list.entries());
    return new Term(kept);
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  boolean isId() {
    return endsIn(Words.IDS);
  }

  boolean isName() {
    return endsIn(Words.NAMES);
  }

  /** Returns whether the words, run together, are a given text. */
  boolean is(String text) {
    return joined().equals(text);
  }

  boolean is(Words list) {
    return list.contains(joined());
  }

  /** Returns whether the last word is a given one. */
  boolean endsIn(String word) {
    return last.equals(word);
  }

  boolean endsIn(Words list) {
    return list.contains(last);
  }

  boolean has(String word) {
    return words.contains(word);
  }

  boolean hasAny(Words list) {
    for (String word : words) {
      if (list.contains(word)) {
        return true;
      }
    }
    return false;
  }

  boolean hasOnly(Words list) {
    return list.entries().containsAll(words);
  }

  boolean hasPhrase(Term phrase) {
    return Collections.indexOfSubList(words, phrase.words) >= 0;
  }

  boolean hasSameWords(Term other) {
    return words.equals(other.words);
  }

  /** Returns whether this term's last words are the whole of another. */
  boolean endsWith(Term tail) {
    return endsWith(tail.joined());
  }

  /** Returns whether this term's last words, run together, are a given text. */
  boolean endsWith(String tail) {
    int length = 0;
    for (int i = words.size() - 1; i >= 0 && length < tail.length(); i--) {
      length += words.get(i).length();
    }
    return length > 0 && length == tail.length() && joined().endsWith(tail);
  }

  /** Returns whether one term's last word is the start of the other's, as "repo" is. */
  boolean abbreviates(Term other) {
    return Math.min(last.length(), other.last.length()) >= SHORTEST_ABBREVIATION
        && !last.equals(other.last)
        && (last.startsWith(other.last) || other.last.startsWith(last));
  }

  /** Returns whether this is one word, with which another's last word starts. */
  boolean shortens(Term other) {
    return words.size() == 1 && abbreviates(other) && other.last.startsWith(last);
  }

  private static boolean startsWord(char[] text, int i) {
    if (i == 0 || !Character.isUpperCase(text[i])) {
      return false;
    }
    // In "SSHKey" the K starts a word. In "IDs" the D does not.
    return !Character.isUpperCase(text[i - 1])
        || (i + 2 < text.length
            && Character.isLowerCase(text[i + 1])
            && Character.isLowerCase(text[i + 2]));
  }

  private static boolean isVersion(String word) {
    return word.length() == 2 && word.charAt(0) == 'v' && Character.isDigit(word.charAt(1));
  }

  /** The bridge's inflector would also change words that are no plurals, such as "data". */
  private static String singular(String word) {
    if (word.length() <= 2 || !word.endsWith("s")) {
      return word;
    }
    if (word.endsWith("ies")) {
      return word.substring(0, word.length() - 3) + "y";
    }
    if (word.endsWith("sses") || word.endsWith("xes") || word.endsWith("iases")) {
      return word.substring(0, word.length() - 2);
    }
    boolean isSingular =
        word.endsWith("ss") || word.endsWith("us") || word.endsWith("his") || word.endsWith("ias");
    return isSingular ? word : word.substring(0, word.length() - 1);
  }
}
