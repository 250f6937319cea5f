/** Internal: a stack's project, and its state as {@code pulumi stack export} writes it. */
@NullMarked
package dev.overbridge.stack;

import org.jspecify.annotations.NullMarked;
