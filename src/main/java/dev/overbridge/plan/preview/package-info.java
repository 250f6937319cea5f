/** Internal: the gate over {@code pulumi preview --json}. */
@NullMarked
package dev.overbridge.plan.preview;

import org.jspecify.annotations.NullMarked;
