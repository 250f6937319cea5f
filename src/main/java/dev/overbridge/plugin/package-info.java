/** Internal: runs a Terraform provider, and talks to it over gRPC. */
@NullMarked
package dev.overbridge.plugin;

import org.jspecify.annotations.NullMarked;
