package dev.overbridge.table;

import dev.overbridge.finding.Location;
import dev.overbridge.json.JsonValue;
import java.util.ArrayList;
import java.util.List;

/**
 * A value of a table, from YAML or JSON. An alias is the very node of its anchor.
 *
 * @param text a scalar's text
 * @param children a list's items, or a map's keys and values in turn
 * @param weight how many nodes this is with every alias written out
 */
record Node(Kind kind, String text, List<Node> children, Location location, long weight) {
  static final int MAX_DEPTH = 50;

  enum Kind {
    MAP,
    LIST,
    /** A scalar in quotes, or in a block. */
    STRING,
    /** A scalar without quotes, which may be a name, a number or a boolean. */
    PLAIN,
    NULL
  }

  static Node scalar(Kind kind, String text, Location location) {
    return new Node(kind, text, List.of(), location, 1);
  }

  static Node container(Kind kind, List<Node> children, Location location) {
    long weight = 1;
    for (Node child : children) {
      weight += child.weight;
    }
    return new Node(kind, "", children, location, weight);
  }

  static Node of(JsonValue json, int depth) {
    if (depth > MAX_DEPTH) {
      throw json.error("The table is nested over the limit of " + MAX_DEPTH + " levels.");
    }
    Location location = json.location();
    List<Node> children = new ArrayList<>();
    return switch (json.kind()) {
      case OBJECT -> {
        for (JsonValue member : json.entries()) {
          children.add(scalar(Kind.STRING, member.key(), member.location()));
          children.add(of(member, depth + 1));
        }
        yield container(Kind.MAP, children, location);
      }
      case ARRAY -> {
        for (JsonValue element : json.elements()) {
          children.add(of(element, depth + 1));
        }
        yield container(Kind.LIST, children, location);
      }
      case STRING -> scalar(Kind.STRING, json.string(), location);
      case NUMBER, BOOLEAN -> scalar(Kind.PLAIN, json.raw(), location);
      case NULL, MISSING -> scalar(Kind.NULL, "", location);
    };
  }

  boolean isText() {
    return kind == Kind.STRING || kind == Kind.PLAIN;
  }
}
