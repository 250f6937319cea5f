/** Public API: start at {@link dev.overbridge.Overbridge}. */
@NullMarked
package dev.overbridge;

import org.jspecify.annotations.NullMarked;
