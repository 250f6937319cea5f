/** Internal: finds and loads a command's inputs. */
@NullMarked
package dev.overbridge.workspace;

import org.jspecify.annotations.NullMarked;
