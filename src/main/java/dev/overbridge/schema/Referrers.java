package dev.overbridge.schema;

import dev.overbridge.json.JsonValue;
import dev.overbridge.json.MemberIndex;
import dev.overbridge.json.References;
import java.util.LinkedHashSet;
import java.util.Set;

/** Says which resources and types mention a type, without reading those that do not. */
public final class Referrers {
  private final PulumiSchema schema;
  private final MemberIndex resources;
  private final References references;

  public Referrers(PulumiSchema schema) {
    this.schema = schema;
    resources = new MemberIndex(schema.document().root().get("resources"));
    references = new References(schema.document());
  }

  /** Returns the resources that mention a type directly. The provider counts as one. */
  public Set<Resource> resources(String type) {
    Set<Resource> found = new LinkedHashSet<>();
    for (int offset : references.to(TypeRef.LOCAL + type)) {
      JsonValue resource = resources.around(offset);
      if (resource != null) {
        found.add(schema.resource(resource.key()));
      } else if (schema.provider().json().spans(offset)) {
        found.add(schema.provider());
      }
    }
    return found;
  }

  /** Returns the tokens of the types that mention a type directly. */
  public Set<String> types(String type) {
    Set<String> found = new LinkedHashSet<>();
    for (int offset : references.to(TypeRef.LOCAL + type)) {
      JsonValue owner = schema.typeIndex().around(offset);
      if (owner != null) {
        found.add(owner.key());
      }
    }
    return found;
  }
}
