/** Internal: phrases and patterns of names. */
@NullMarked
package dev.overbridge.text;

import org.jspecify.annotations.NullMarked;
