package dev.overbridge.terraform.probe;

import dev.overbridge.terraform.probe.Baselines.Fill;
import java.util.Map;

/**
 * The baselines that have an object in a container, so that its fields can be changed.
 *
 * @param others by how they are filled, for cross-checks
 * @param crowded whether {@code main} had to set optional values in an element of a set
 */
record Scope(Field container, Baseline main, Map<Fill, Baseline> others, boolean crowded) {
  static Scope outside(Field root) {
    return new Scope(root, Baseline.NONE, Map.of(), false);
  }
}
