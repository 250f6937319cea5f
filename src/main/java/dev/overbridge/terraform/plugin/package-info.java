/** A client for Terraform's plugin protocol, versions 5 and 6, and the values that travel on it. */
@NullMarked
package dev.overbridge.terraform.plugin;

import org.jspecify.annotations.NullMarked;
