/** Internal: a Pulumi schema. Its index, a typed view, property paths and Terraform's names. */
@NullMarked
package dev.overbridge.schema;

import org.jspecify.annotations.NullMarked;
