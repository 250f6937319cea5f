package dev.overbridge.plan.value;

import java.nio.CharBuffer;
import java.util.HashSet;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** The texts of secrets, kept in order so that a search need not try each one. */
final class SecretTexts {
  /** A shorter secret is looked for only as a whole value, or it would be found everywhere. */
  private static final int SHORTEST_PART = 4;

  private final Set<String> whole = new HashSet<>();

  /** None starts with another, so the only one that can start a text sorts just before it. */
  private final NavigableSet<CharBuffer> parts = new TreeSet<>();

  void add(String secret) {
    CharBuffer part = CharBuffer.wrap(secret);
    if (whole.add(secret) && secret.length() >= SHORTEST_PART && !startsWithSecret(part)) {
      Iterator<CharBuffer> later = parts.tailSet(part, false).iterator();
      while (later.hasNext() && starts(later.next(), part)) {
        later.remove();
      }
      parts.add(part);
    }
  }

  boolean isEmpty() {
    return whole.isEmpty();
  }

  /** A provider may copy a secret into another field, such as the id. */
  boolean areQuotedIn(String text) {
    for (int at = 0; !parts.isEmpty() && at + SHORTEST_PART <= text.length(); at++) {
      if (startsWithSecret(CharBuffer.wrap(text, at, text.length()))) {
        return true;
      }
    }
    return whole.contains(text);
  }

  private boolean startsWithSecret(CharBuffer text) {
    CharBuffer before = parts.floor(text);
    return before != null && starts(text, before);
  }

  private static boolean starts(CharBuffer text, CharBuffer start) {
    int differsAt = text.mismatch(start);
    return differsAt < 0 || differsAt == start.remaining();
  }
}
