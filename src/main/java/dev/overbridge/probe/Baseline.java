package dev.overbridge.probe;

import dev.overbridge.plugin.Value;

/**
 * A made-up resource to try changes on: a configuration, and the state that it would leave.
 *
 * @param legacy whether the resource is written with the Plugin SDK, and not the Plugin Framework
 */
record Baseline(Value config, Value state, boolean legacy) {
  static final Baseline NONE = new Baseline(Value.NULL, Value.NULL, false);
}
