/** Internal: the changes that set Overbridge up in a provider's repository. */
@NullMarked
package dev.overbridge.adopt;

import org.jspecify.annotations.NullMarked;
