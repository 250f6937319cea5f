/** Internal: writes the Go file, which builds the guard and the rows into a provider. */
@NullMarked
package dev.overbridge.golang;

import org.jspecify.annotations.NullMarked;
