/** Finds the resources that can be replaced while their remote identity stays the same. */
@NullMarked
package dev.overbridge.audit;

import org.jspecify.annotations.NullMarked;
