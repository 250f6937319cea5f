/** Internal: asks a Terraform provider which attributes replace. */
@NullMarked
package dev.overbridge.probe;

import org.jspecify.annotations.NullMarked;
