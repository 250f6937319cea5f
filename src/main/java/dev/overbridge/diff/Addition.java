package dev.overbridge.diff;

import java.util.Locale;

/**
 * Something that programs could not do before. It needs a minor version, and is no finding.
 *
 * @param path empty for a whole resource, function or type
 */
record Addition(Kind kind, String token, String path) implements Comparable<Addition> {
  enum Kind {
    RESOURCE("resource", "resources"),
    FUNCTION("function", "functions"),
    TYPE("type", "types"),
    PROPERTY("property", "properties"),
    ENUM_VALUE("extended enum", "extended enums"),
    /** An input that takes more than it did, or an output that promises more. */
    RELAXATION("compatible change to a property", "compatible changes to properties");

    private final String one;
    private final String many;

    Kind(String one, String many) {
      this.one = one;
      this.many = many;
    }

    String count(int count) {
      return count + " " + (count == 1 ? one : many);
    }

    String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  @Override
  public int compareTo(Addition other) {
    int order = kind.compareTo(other.kind);
    order = order != 0 ? order : token.compareTo(other.token);
    return order != 0 ? order : path.compareTo(other.path);
  }

  @Override
  public String toString() {
    return path.isEmpty() ? token : token + " " + path;
  }
}
