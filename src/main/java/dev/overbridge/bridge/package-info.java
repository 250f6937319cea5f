/** Internal: how the bridge names Terraform's things, and converts its schemas to Pulumi's. */
@NullMarked
package dev.overbridge.bridge;

import org.jspecify.annotations.NullMarked;
