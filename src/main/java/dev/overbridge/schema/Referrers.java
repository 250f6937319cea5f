package dev.overbridge.schema;

import dev.overbridge.io.JsonDocument;
import dev.overbridge.io.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which resources and types mention a type, without reading those that do not. */
public final class Referrers {
  private final PulumiSchema schema;
  private final List<JsonValue> resources;
  private final List<JsonValue> types;
  private final Map<String, List<Integer>> mentions = new HashMap<>();

  public Referrers(PulumiSchema schema) {
    this.schema = schema;
    JsonDocument document = schema.document();
    resources = document.root().get("resources").entries();
    types = new ArrayList<>(schema.types().values());
    for (int i = 0; i < document.referenceCount(); i++) {
      JsonValue reference = document.reference(i);
      String token = TypeRef.localToken(reference.string());
      if (token != null) {
        mentions.computeIfAbsent(token, absent -> new ArrayList<>(2)).add(reference.offset());
      }
    }
  }

  /** Returns the resources that mention a type directly. The provider counts as one. */
  public Set<Resource> resources(String type) {
    Set<Resource> found = new LinkedHashSet<>();
    for (String token : owners(resources, type)) {
      found.add(schema.resource(token));
    }
    if (!owners(List.of(schema.provider().json()), type).isEmpty()) {
      found.add(schema.provider());
    }
    return found;
  }

  /** Returns the tokens of the types that mention a type directly. */
  public Set<String> types(String type) {
    return owners(types, type);
  }

  private Set<String> owners(List<JsonValue> declarations, String type) {
    Set<String> owners = new LinkedHashSet<>();
    for (int offset : mentions.getOrDefault(type, List.of())) {
      int low = 0;
      int high = declarations.size();
      while (high - low > 1) {
        int middle = (low + high) >>> 1;
        if (declarations.get(middle).offset() <= offset) {
          low = middle;
        } else {
          high = middle;
        }
      }
      if (low < high && declarations.get(low).spans(offset)) {
        owners.add(declarations.get(low).key());
      }
    }
    return owners;
  }
}
