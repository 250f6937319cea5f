package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.schema.Resource;
import java.util.ArrayList;
import java.util.List;

/** What is known of one resource type. */
record Subject(String token, List<String> inputs) {
  static Subject of(Resource resource) {
    return new Subject(resource.token(), List.copyOf(resource.inputs().properties().keySet()));
  }

  static Subject of(String token, List<JsonNode> samples) {
    List<String> names = new ArrayList<>();
    samples.get(0).fieldNames().forEachRemaining(names::add);
    return new Subject(token, names);
  }
}
