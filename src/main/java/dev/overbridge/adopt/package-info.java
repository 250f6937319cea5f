/** Internal: reads a provider's Go code, and words the changes that set Overbridge up in it. */
@NullMarked
package dev.overbridge.adopt;

import org.jspecify.annotations.NullMarked;
