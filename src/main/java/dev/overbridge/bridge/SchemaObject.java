package dev.overbridge.bridge;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object of a Pulumi schema, which keeps its keys in order and leaves out what is empty. */
final class SchemaObject extends AbstractMap<String, Object> {

  private final Map<String, Object> members = new LinkedHashMap<>();

  SchemaObject with(String key, @Nullable Object value) {
    boolean empty =
        (value instanceof String text && text.isEmpty())
            || (value instanceof Boolean flag && !flag)
            || (value instanceof Map<?, ?> map && map.isEmpty())
            || (value instanceof Collection<?> list && list.isEmpty());
    return empty ? this : withEvenIfEmpty(key, value);
  }

  SchemaObject withEvenIfEmpty(String key, @Nullable Object value) {
    if (value != null) {
      members.put(key, value);
    }
    return this;
  }

  @Override
  public Set<Entry<String, Object>> entrySet() {
    return members.entrySet();
  }
}
