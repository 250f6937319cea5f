package dev.overbridge.trial;

import java.util.Map;

/**
 * One resource of a generated program.
 *
 * @param choices a value for each variable of its kind
 * @param provider 0 for the first provider instance, 1 for one with the same configuration, and 2
 *     for one whose configuration differs harmlessly
 */
record Resource(
    String name, String kind, Map<String, Object> choices, boolean inComponent, int provider) {
  Resource named(String other) {
    return new Resource(other, kind, choices, inComponent, provider);
  }

  Resource choosing(Map<String, Object> changes) {
    return new Resource(name, kind, Data.merged(choices, changes), inComponent, provider);
  }

  Resource moved() {
    return new Resource(name, kind, choices, !inComponent, provider);
  }

  Resource under(int otherProvider) {
    return new Resource(name, kind, choices, inComponent, otherProvider);
  }
}
