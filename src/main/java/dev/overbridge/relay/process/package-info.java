/** Runs a command so that the plugins which Pulumi starts announce a relay's port. */
@NullMarked
package dev.overbridge.relay.process;

import org.jspecify.annotations.NullMarked;
