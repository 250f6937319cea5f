/** Internal: reads a provider's Go code. */
@NullMarked
package dev.overbridge.gosource;

import org.jspecify.annotations.NullMarked;
