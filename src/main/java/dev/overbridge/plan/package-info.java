/** Internal: what a change will do to each resource, and why. */
@NullMarked
package dev.overbridge.plan;

import org.jspecify.annotations.NullMarked;
