/** Terraform provider schemas: their model, their readers and their conversion to Pulumi. */
@NullMarked
package dev.overbridge.terraform;

import org.jspecify.annotations.NullMarked;
