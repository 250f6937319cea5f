/** Internal: turns resolved rows into byte edits of a schema. */
@NullMarked
package dev.overbridge.patch;

import org.jspecify.annotations.NullMarked;
