package dev.overbridge.text;

import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Finds copies of secrets in other texts, also where they are respaced, recased or encoded. */
public final class SecretTexts {
  /** A shorter secret is looked for only as a whole value, or it would be found everywhere. */
  private static final int SHORTEST_PART = 4;

  /** A line of a secret that is this long gives it away. A shorter one may be mere syntax. */
  private static final int SHORTEST_LINE = 16;

  /** How many encodings may lie on top of one another, as JSON in gzip in Base64 in a URL does. */
  private static final int MOST_LAYERS = 4;

  private final Set<String> whole = new HashSet<>();

  /**
   * Sorted, and none starts with another. So the only one that can start a text sorts just before
   * that text, and a search need not try each secret.
   */
  private final NavigableSet<CharBuffer> parts = new TreeSet<>();

  public void add(String secret) {
    if (!whole.add(secret)) {
      return;
    }
    String essence = essence(secret);
    if (essence.length() < SHORTEST_PART) {
      whole.add(secret.isBlank() ? secret : secret.strip());
      whole.add(Base64.getEncoder().encodeToString(secret.getBytes(StandardCharsets.UTF_8)));
      addPart(secret);
      return;
    }
    addPart(essence);
    for (String line : secret.lines().toList()) {
      // Every PEM block of a kind has the same first and last line.
      if (line.strip().length() >= SHORTEST_LINE && !line.startsWith("-----")) {
        addPart(essence(line));
      }
    }
    // The secret may be the encoded one, as in a Kubernetes Secret, and the copy plain.
    addPart(essence(Decodings.ofWholeBase64(secret)));
  }

  private void addPart(String text) {
    CharBuffer part = CharBuffer.wrap(text);
    if (text.length() >= SHORTEST_PART && !startsWithSecret(part)) {
      Iterator<CharBuffer> later = parts.tailSet(part, false).iterator();
      while (later.hasNext() && starts(later.next(), part)) {
        later.remove();
      }
      parts.add(part);
    }
  }

  public boolean isEmpty() {
    return whole.isEmpty();
  }

  /** Returns whether a text gives one of the secrets away. */
  public boolean areQuotedIn(String text) {
    return whole.contains(text)
        || whole.contains(text.strip())
        || (!parts.isEmpty() && (holdsPart(text) || holdsEncodedPart(text)));
  }

  private boolean holdsEncodedPart(String text) {
    Set<String> seen = new HashSet<>(Set.of(text));
    Set<String> layer = Set.of(text);
    for (int depth = 0; !layer.isEmpty(); depth++) {
      Set<String> next = new HashSet<>();
      for (String reading : layer) {
        if (holdsPart(essence(reading))) {
          return true;
        }
        if (depth < MOST_LAYERS && reading.length() > SHORTEST_PART) {
          next.addAll(Decodings.of(reading));
        }
      }
      next.removeAll(seen);
      seen.addAll(next);
      layer = next;
    }
    return false;
  }

  /**
   * Drops what trimming, wrapping, indenting, quoting or a change of case would alter. A form
   * writes a space as a plus, and UTF-16 puts a zero beside each ASCII letter.
   */
  private static String essence(String text) {
    StringBuilder kept = new StringBuilder();
    String upper = text.toUpperCase(Locale.ROOT);
    for (int i = 0; i < upper.length(); i++) {
      char c = upper.charAt(i);
      if (c > ' ' && "+'\"\\".indexOf(c) < 0) {
        kept.append(c);
      }
    }
    return kept.toString();
  }

  private boolean holdsPart(String text) {
    for (int at = 0; at + SHORTEST_PART <= text.length(); at++) {
      if (startsWithSecret(CharBuffer.wrap(text, at, text.length()))) {
        return true;
      }
    }
    return false;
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
