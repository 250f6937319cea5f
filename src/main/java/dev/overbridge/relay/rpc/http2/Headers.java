package dev.overbridge.relay.rpc.http2;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Headers or trailers, in their order. A character stands for a byte, as in ISO 8859-1. */
public record Headers(List<Field> fields) {
  public static final Headers NONE = new Headers(List.of());

  /** One header. Its name is in lower case. */
  public record Field(String name, String value) {}

  public @Nullable String get(String name) {
    for (Field field : fields) {
      if (field.name().equals(name)) {
        return field.value();
      }
    }
    return null;
  }

  public Headers with(String name, String value) {
    return with(new Headers(List.of(new Field(name, value))));
  }

  public Headers with(Headers more) {
    List<Field> all = new ArrayList<>(fields);
    all.addAll(more.fields);
    return new Headers(all);
  }

  public Headers without(String name) {
    List<Field> others = new ArrayList<>(fields.size());
    for (Field field : fields) {
      if (!field.name().equals(name)) {
        others.add(field);
      }
    }
    return new Headers(others);
  }
}
