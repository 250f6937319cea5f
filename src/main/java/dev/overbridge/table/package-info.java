/** Internal: reads a table and resolves it against a schema. */
@NullMarked
package dev.overbridge.table;

import org.jspecify.annotations.NullMarked;
