/** Learns which attributes force a replacement, by asking a provider binary for plans. */
@NullMarked
package dev.overbridge.terraform.probe;

import org.jspecify.annotations.NullMarked;
