package dev.overbridge.probe;

import dev.overbridge.probe.Baselines.Fill;
import java.util.Map;

/**
 * The baselines that have an object in a container, so that its fields can be changed.
 *
 * @param others baselines with more or fewer inputs set, on which one edit is repeated
 * @param crowded whether {@code main} had to set optional values in an element of a set
 */
record ProbeScope(
    ProbedField container, Baseline main, Map<Fill, Baseline> others, boolean crowded) {
  static ProbeScope outside(ProbedField root) {
    return new ProbeScope(root, Baseline.NONE, Map.of(), false);
  }
}
