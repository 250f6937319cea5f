package dev.overbridge.json;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The {@code $ref} strings anywhere in a document. */
public final class References {
  private final StringSpans spans;
  private final StringIndex index;

  public References(JsonDocument document) {
    spans = document.references;
    index = new StringIndex(document.bytes, spans, References::decode);
  }

  /** Returns the byte offsets of the references to a {@linkplain #decode decoded} target. */
  public List<Integer> to(String target) {
    List<Integer> found = new ArrayList<>();
    for (int number : index.find(target)) {
      found.add(spans.open(number));
    }
    return found;
  }

  /** Undoes percent-encoding, as a reference is a URL. One that is no valid URL stays as it is. */
  public static String decode(String reference) {
    if (reference.indexOf('%') < 0) {
      return reference;
    }
    try {
      return URLDecoder.decode(reference.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      return reference;
    }
  }
}
