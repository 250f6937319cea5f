/** Internal: the command. Flags, streams and exit status. */
@NullMarked
package dev.overbridge.cli;

import org.jspecify.annotations.NullMarked;
