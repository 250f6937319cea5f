/** Internal: the one comparison that says whether two resources are one remote object. */
@NullMarked
package dev.overbridge.identity;

import org.jspecify.annotations.NullMarked;
