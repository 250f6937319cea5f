package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one resource has at one path of an identity or a claim: identity.go. Its texts spell out
 * secrets, and must never be printed.
 */
final class NamePart {
  private static final Set<String> EMPTY = Set.of("\"\"", "[]", "{}");

  /** Each value as it is written, after the map keys on the way to it. */
  private final List<String> written = new ArrayList<>();

  /** The known values, with a list's elements in its place. */
  private final Set<String> members = new HashSet<>();

  /** The same, with numbers and switches spelled as texts. */
  private final Set<String> looseMembers = new TreeSet<>();

  private boolean hidden;

  NamePart(JsonNode values, PropertyPath path, Spellings spellings) {
    collect(values, path.steps(), "", spellings);
    Collections.sort(written);
  }

  private void collect(
      JsonNode given, List<PropertyPath.Step> rest, String keys, Spellings spellings) {
    JsonNode value = Values.revealed(given);
    if (Values.isNull(value)) {
      return;
    }
    if (rest.isEmpty() || Values.isOpaque(value)) {
      add(keys, spellings.canonical(value));
      return;
    }
    PropertyPath.Step step = rest.get(0);
    List<PropertyPath.Step> below = rest.subList(1, rest.size());
    if (step.kind() != PropertyPath.Kind.EACH_ELEMENT) {
      for (String name : step.isWildcard() ? Values.keys(value) : Set.of(step.key())) {
        collect(value.path(name), below, keys + JsonText.compact(name), spellings.inField(name));
      }
      return;
    }
    for (JsonNode element : Values.elements(value)) {
      if (step.admits(element)) {
        collect(element, below, keys, spellings.inElement(element));
      } else {
        // A selector may yet pick an element that cannot be read.
        hidden |= isOpaque(element) || isOpaque(Values.field(element, step.key()));
      }
    }
  }

  private void add(String keys, JsonNode value) {
    String text = Values.canonical(value, null);
    if (!EMPTY.contains(text)) {
      written.add(keys + text);
    }
    for (JsonNode member : value.isArray() ? value : List.of(value)) {
      String memberText = Values.canonical(member, null);
      if (holdsOpaque(member)) {
        hidden = true;
      } else if (!Values.isNull(member) && !EMPTY.contains(memberText)) {
        members.add(memberText);
        looseMembers.add(Objects.requireNonNullElse(Values.spelled(member), memberText));
      }
    }
  }

  private static boolean isOpaque(JsonNode value) {
    return Values.isOpaque(Values.revealed(value));
  }

  private static boolean holdsOpaque(JsonNode value) {
    for (JsonNode child : Values.revealed(value)) {
      if (holdsOpaque(child)) {
        return true;
      }
    }
    return isOpaque(value);
  }

  boolean isUnset() {
    return !hidden && looseMembers.isEmpty();
  }

  /** Returns whether a value is unknown, or a secret that cannot be read. */
  boolean isHidden() {
    return hidden;
  }

  List<String> written() {
    return written;
  }

  Set<String> looseMembers() {
    return looseMembers;
  }

  /** Asks whether both have the same values. Two that are unset have. */
  Sameness equalTo(NamePart other) {
    if (hidden || other.hidden) {
      return Sameness.PERHAPS;
    }
    if (written.equals(other.written)) {
      return Sameness.SAME;
    }
    return looseMembers.equals(other.looseMembers) ? Sameness.PERHAPS : Sameness.DIFFERENT;
  }

  /** Asks whether both have some value in common. One that is unset has none. */
  Sameness sharedWith(NamePart other) {
    if (isUnset() || other.isUnset()) {
      return Sameness.DIFFERENT;
    }
    if (!Collections.disjoint(members, other.members)) {
      return Sameness.SAME;
    }
    return hidden || other.hidden || !Collections.disjoint(looseMembers, other.looseMembers)
        ? Sameness.PERHAPS
        : Sameness.DIFFERENT;
  }
}
