package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;

/** A remote object that a deployment has created. */
interface NewObject {
  /** What one Read showed. */
  record Sight(Kind kind, JsonNode state) {
    enum Kind {
      THERE,
      GONE,
      FAILED
    }

    @Override
    public String toString() {
      return kind.name(); // Its values may be secret.
    }
  }

  String urn();

  String id();

  JsonNode inputs();

  Sight read();
}
