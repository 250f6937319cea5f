/** Internal: the Go file, and the provider's Go code around it. */
@NullMarked
package dev.overbridge.golang;

import org.jspecify.annotations.NullMarked;
