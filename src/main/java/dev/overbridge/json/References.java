package dev.overbridge.json;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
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

  /** Undoes percent-encoding, as a reference is a URL. */
  public static String decode(String reference) {
    if (reference.indexOf('%') < 0) {
      return reference;
    }
    byte[] bytes = reference.getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '%'
          && i + 2 < bytes.length
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        out.write(
            (HexFormat.fromHexDigit(bytes[i + 1]) << 4) | HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      } else {
        out.write(bytes[i]);
      }
    }
    return out.toString(StandardCharsets.UTF_8);
  }
}
