package dev.overbridge.enforce;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a remote object by its row's identity: object.go. */
final class RemoteObjects {
  private RemoteObjects() {}

  /**
   * Returns a digest, or null for an identity that is unknown or cannot be read. It goes by the
   * state, which has the server's spelling and the names that it chose, and by the inputs where the
   * state has nothing. It never goes by the id, which need not name the object.
   */
  static @Nullable String identify(EraseGuard.Target target, JsonNode state, JsonNode inputs) {
    List<PropertyPath> identity = target.row().identity();
    if (identity == null) {
      return null;
    }
    List<Object> parts = new ArrayList<>(List.of(Urns.type(target.urn()), target.configuration()));
    boolean anySet = identity.isEmpty();
    for (PropertyPath path : identity) {
      List<String> values = spell(target.row(), state, path);
      if (values != null && values.isEmpty()) {
        values = Values.isNull(inputs) ? null : spell(target.row(), inputs, path);
      }
      if (values == null) {
        return null;
      }
      anySet |= !values.isEmpty();
      parts.add(values);
    }
    return anySet ? digest(JsonText.compact(parts)) : null;
  }

  private static @Nullable List<String> spell(Row row, JsonNode values, PropertyPath path) {
    Found found = Found.Search.ALL.find(values, path);
    Found same = Found.Search.ALL.find(Spellings.of(row).canonical(values), path);
    // Respelling the field of a selector must not hide what it selects.
    return found.hasUnknown() ? null : (same.size() == found.size() ? same : found).texts();
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
