package dev.overbridge.diff;

import dev.overbridge.schema.TypeRef;

/** Properties that come, go, or change their name. */
final class NameChanges implements FieldCheck {
  @Override
  public void removed(PropertySite site, SchemaField before) {
    site.report(DiffRule.PROPERTY_REMOVED, "was removed.");
  }

  @Override
  public void added(PropertySite site, SchemaField after, boolean wasOutput) {
    site.added(Addition.Kind.PROPERTY);
  }

  @Override
  public void changed(PropertySite site, FieldPair pair) {
    boolean flips = pair.flipsMaxItemsOne();
    if (!flips && !pair.isRenamed()) {
      return;
    }
    PropertySite old = site.at(pair.oldPath());
    String name = pair.after().name();
    SchemaChange change;
    if (flips) {
      boolean listNow = depth(pair.after().type()) > depth(pair.before().type());
      change =
          old.report(
              DiffRule.MAX_ITEMS_ONE_CHANGED,
              (listNow
                      ? "was a single value and is now a list"
                      : "was a list and is now a single value")
                  + (pair.isRenamed() ? ", named " + name + "." : "."));
    } else {
      boolean byCase = name.equalsIgnoreCase(pair.before().name());
      change =
          old.report(
              DiffRule.PROPERTY_RENAMED,
              "was renamed to " + name + (byCase ? ", by letter case alone." : "."));
    }
    if (pair.isRenamed()) {
      change.detail("renamedTo", site.path().toString());
    }
  }

  private static int depth(TypeRef type) {
    return type.isCollection() ? 1 + depth(type.element()) : 0;
  }
}
