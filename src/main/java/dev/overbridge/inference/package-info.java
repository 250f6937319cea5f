/** Internal: guesses from a resource's words what identifies its remote object. */
@NullMarked
package dev.overbridge.inference;

import org.jspecify.annotations.NullMarked;
