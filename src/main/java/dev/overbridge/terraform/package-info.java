/** Internal: a Terraform provider's schema. */
@NullMarked
package dev.overbridge.terraform;

import org.jspecify.annotations.NullMarked;
