package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.TypeRef;
import java.util.Set;

/**
 * A property with another type. Even integer to number breaks Go, Java and .NET programs, so only a
 * union may change, and only in the direction of its role.
 */
final class TypeChanges implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    TypeRef before = pair.before().type();
    TypeRef after = pair.after().type();
    if (pair.flipsMaxItemsOne() || FieldPair.sameButForTokens(before, after)) {
      compareNamed(site, pair);
      compareConstraints(site, pair);
    } else if (isCompatible(site.role(), before, after)) {
      site.added(Addition.Kind.RELAXATION);
    } else if (!site.upgrade().isOneSideBare() || !asTerraform(before).equals(asTerraform(after))) {
      report(site, pair);
    }
  }

  private static void report(PropertySite site, FieldPair pair) {
    TypeRef before = pair.before().type();
    site.upgrade().types().dropped(before);
    site.report(
        DiffRule.TYPE_CHANGED,
        "changed type from " + describe(before) + " to " + describe(pair.after().type()) + ".");
  }

  private static void compareNamed(PropertySite site, FieldPair pair) {
    String before = ObjectScope.named(pair.before().type());
    String after = ObjectScope.named(pair.after().type());
    if (before.equals(after)) {
      // A change inside the type is reported when the type's own properties are compared.
      return;
    }
    NamedTypeChanges types = site.upgrade().types();
    boolean wasObject = site.before().schema().objectType(before) != null;
    if (wasObject != (site.after().schema().objectType(after) != null)) {
      report(site, pair);
      return;
    }
    if (!pair.underRename() && !pair.isRenamed() && !pair.flipsMaxItemsOne()) {
      if (types.isGone(before)) {
        TypeDiff.reportRename(site.upgrade(), before, after);
      } else {
        report(site, pair);
      }
    }
    types.compared(before, after);
  }

  private static void compareConstraints(PropertySite site, FieldPair pair) {
    JsonValue constant = pair.after().get("const");
    if (constant.isPresent() && !JsonEquality.same(pair.before().get("const"), constant)) {
      site.report(DiffRule.TYPE_CHANGED, "is now fixed to another constant.");
    }
    if (site.role() == Role.INPUT
        && pair.after().get("plain").isTrue()
        && !pair.before().get("plain").isTrue()) {
      site.report(DiffRule.TYPE_CHANGED, "now takes plain values only, and no outputs.");
    }
  }

  /** An input may accept more than it did, and an output may give less. */
  private static boolean isCompatible(Role role, TypeRef before, TypeRef after) {
    if (before.isCollection() && before.kind() == after.kind()) {
      return isCompatible(role, before.element(), after.element());
    }
    Set<String> old = FieldPair.alternatives(before);
    Set<String> now = FieldPair.alternatives(after);
    return role == Role.OUTPUT ? old.containsAll(now) : now.containsAll(old);
  }

  /** Terraform has one kind of number, and its SDK sends an untyped map as one of strings. */
  private static String asTerraform(TypeRef type) {
    return type.toString().replace("integer", "number").replace("map of any", "map of string");
  }

  private static String describe(TypeRef type) {
    String token = ObjectScope.named(type);
    String name = token.substring(token.lastIndexOf(':') + 1);
    return token.isEmpty() ? type.toString() : type.toString().replace(token, name);
  }
}
