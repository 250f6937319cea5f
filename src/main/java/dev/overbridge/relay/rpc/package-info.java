/** A gRPC relay that passes bytes on untouched, and the encoding of Pulumi's values. */
@NullMarked
package dev.overbridge.relay.rpc;

import org.jspecify.annotations.NullMarked;
