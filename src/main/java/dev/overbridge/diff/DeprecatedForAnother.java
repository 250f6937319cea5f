package dev.overbridge.diff;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A deprecation that sends users to another input, where moving the value over replaces. */
final class DeprecatedForAnother implements FieldCheck {
  /**
   * A word that is meant as a name: quoted, spelled as only names are, or recommended. So "in a
   * future version" does not name an input called version.
   */
  private static final Pattern NAME =
      Pattern.compile(
          "[`'\"](\\w+)[`'\"]|\\b([a-z][a-z0-9]*[_A-Z]\\w*)"
              + "|(?i:\\b(?:use|using|prefer|(?:replaced|superseded) (?:by|with)|favou?r of"
              + "|(?:renamed|moved?|migrate|switch) to) (?:the )?(?:new )?"
              + "(?:(?:attribute|argument|field|property|block) )?)(\\w+)");

  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (!site.isResourceInput() || !pair.after().isDeprecated()) {
      return;
    }
    Property successor = successor(site, pair.after());
    if (successor == null
        || (pair.before().isDeprecated()
            && site.object().before.own().get(successor.name()) != null)) {
      return;
    }
    PropertyPath path = site.path().prefix(site.path().steps().size() - 1).key(successor.name());
    // A computed input keeps its value when the program drops it.
    boolean droppingReplaces = site.effect().canReplace() && !pair.after().alwaysSet();
    if (droppingReplaces || site.after().effect(site.member().token(), path).canReplace()) {
      site.report(
              DiffRule.SUCCESSOR_INPUT_REPLACES,
              "is deprecated in favor of "
                  + successor.name()
                  + ", and moving its value there can replace the resource.")
          .detail("successor", path.toString())
          .remedy(DiffRule.SUCCESSOR_INPUT_REPLACES.rule().remedy());
    }
  }

  /** Returns the input beside it that its deprecation names, or else a new one that names it. */
  private static @Nullable Property successor(PropertySite site, SchemaField input) {
    String own = NamePairing.foldToSingular(input.name());
    Set<String> named = names(input.get("deprecationMessage").stringOr(""));
    Property found = null;
    for (Property other : site.object().after.own().properties().values()) {
      if (!other.name().equals(input.name())
          && !other.json().get("deprecationMessage").isPresent()
          && named.contains(NamePairing.foldToSingular(other.name()))) {
        found = first(found, other);
      }
    }
    if (found == null) {
      for (Property other : site.object().added) {
        if (names(other.description()).contains(own)) {
          found = first(found, other);
        }
      }
    }
    return found;
  }

  /** Goes by name, so that the order of the file does not matter. */
  private static Property first(@Nullable Property one, Property other) {
    return one != null && one.name().compareTo(other.name()) < 0 ? one : other;
  }

  private static Set<String> names(String text) {
    Set<String> names = new LinkedHashSet<>();
    Matcher matcher = NAME.matcher(text);
    while (matcher.find()) {
      for (int group = 1; group <= matcher.groupCount(); group++) {
        if (matcher.group(group) != null) {
          names.add(NamePairing.foldToSingular(matcher.group(group)));
        }
      }
    }
    return names;
  }
}
