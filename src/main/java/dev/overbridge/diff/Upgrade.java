package dev.overbridge.diff;

import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonValue;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.stack.StackExport;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The two sides, and what has been found between them so far.
 *
 * @param objects the object types that have been compared
 */
record Upgrade(
    Release before,
    Release after,
    SchemaChanges changes,
    NamedTypeChanges types,
    Map<ObjectPair.Types, ObjectPair> objects,
    @Nullable StackExport stack) {
  /** Returns whether just one side is Terraform's own schema, which says less than the other. */
  boolean isOneSideBare() {
    return before.isBare() != after.isBare();
  }

  /** Reports a whole sentence about a member, or about a path in it. */
  SchemaChange report(DiffRule rule, Member member, @Nullable PropertyPath path, String message) {
    return changes.ofMember(rule, member, path, message, place(member));
  }

  private Location place(Member member) {
    JsonValue declaration =
        switch (member.kind()) {
          case RESOURCE -> {
            Resource resource = after.schema().resources().get(member.token());
            yield resource == null ? null : resource.json();
          }
          case TYPE -> after.schema().typeIndex().get(member.token());
          case FUNCTION, PROVIDER -> null;
        };
    return declaration == null ? after.file() : after.locate(declaration);
  }
}
