/** Internal: a Pulumi package schema. */
@NullMarked
package dev.overbridge.schema;

import org.jspecify.annotations.NullMarked;
