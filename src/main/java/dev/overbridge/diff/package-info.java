/** Internal: what an upgrade does to programs and live stacks. {@code Comparison} is the way in. */
@NullMarked
package dev.overbridge.diff;

import org.jspecify.annotations.NullMarked;
