/** Enforces a table between Pulumi's engine and plugins that were built without it. */
@NullMarked
package dev.overbridge.relay;

import org.jspecify.annotations.NullMarked;
