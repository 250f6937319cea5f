/**
 * Internal: keeps the delete of an old resource from harming an object that stays. It looks before
 * the delete, and mends after it. The Go file's guard mirrors it, and guard-cases.yaml holds the
 * two together.
 */
@NullMarked
package dev.overbridge.guard;

import org.jspecify.annotations.NullMarked;
