/** Internal: bytes in and out. Reading files, JSON by byte offset, and atomic writes. */
@NullMarked
package dev.overbridge.io;

import org.jspecify.annotations.NullMarked;
