/** Internal: paths into a resource's properties, and their values, secrets and unknowns. */
@NullMarked
package dev.overbridge.property;

import org.jspecify.annotations.NullMarked;
