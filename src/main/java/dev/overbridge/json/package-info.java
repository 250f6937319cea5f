/** Internal: JSON by byte offset: reading, editing and writing. */
@NullMarked
package dev.overbridge.json;

import org.jspecify.annotations.NullMarked;
