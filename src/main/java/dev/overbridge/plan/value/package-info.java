/** Internal: a resource's values in Pulumi's spelling, their layout, and how they differ. */
@NullMarked
package dev.overbridge.plan.value;

import org.jspecify.annotations.NullMarked;
