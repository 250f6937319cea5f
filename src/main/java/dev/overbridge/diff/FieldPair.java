package dev.overbridge.diff;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.TypeRef;
import java.util.HashSet;
import java.util.Set;

/**
 * One property on both sides.
 *
 * @param oldPath its path with its old name
 * @param underRename whether the member or the type that holds it has another token now
 */
record FieldPair(SchemaField before, SchemaField after, PropertyPath oldPath, boolean underRename) {
  boolean isRenamed() {
    return !before.name().equals(after.name());
  }

  /** Returns whether one side is a list of what the other is. */
  boolean flipsMaxItemsOne() {
    return isListOf(before.type(), after.type()) || isListOf(after.type(), before.type());
  }

  private static boolean isListOf(TypeRef list, TypeRef item) {
    return list.kind() == TypeRef.Kind.ARRAY && sameButForTokens(list.element(), item);
  }

  /** Returns whether two types are alike, taking any named type for any other. */
  static boolean sameButForTokens(TypeRef a, TypeRef b) {
    if (a.kind() != b.kind()) {
      return false;
    }
    return switch (a.kind()) {
      case ARRAY, MAP -> sameButForTokens(a.element(), b.element());
      case NAMED, ANY -> true;
      case UNION -> alternatives(a).equals(alternatives(b));
      case PRIMITIVE, EXTERNAL -> a.name().equals(b.name());
    };
  }

  /** Returns the descriptions of a union's alternatives, or that of any other type. */
  static Set<String> alternatives(TypeRef type) {
    if (type.kind() != TypeRef.Kind.UNION) {
      return Set.of(type.toString());
    }
    Set<String> all = new HashSet<>();
    for (TypeRef alternative : type.parts()) {
      all.addAll(alternatives(alternative));
    }
    return all;
  }
}
