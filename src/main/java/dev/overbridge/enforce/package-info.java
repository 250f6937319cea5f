/**
 * Internal: a row applied to one Diff or Update, as the Go file does it. Each class names the Go
 * source that it mirrors, and the cases in path-cases.json hold the two together.
 */
@NullMarked
package dev.overbridge.enforce;

import org.jspecify.annotations.NullMarked;
