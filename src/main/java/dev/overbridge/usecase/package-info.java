/** Internal: one class a command, which wires the other packages together. */
@NullMarked
package dev.overbridge.usecase;

import org.jspecify.annotations.NullMarked;
