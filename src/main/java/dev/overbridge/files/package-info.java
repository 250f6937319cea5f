/** Internal: reading inputs, and writing several files atomically. */
@NullMarked
package dev.overbridge.files;

import org.jspecify.annotations.NullMarked;
