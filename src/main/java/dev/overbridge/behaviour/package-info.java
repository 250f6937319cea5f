/**
 * Internal: the one model of what a change does to a resource. Start at {@link
 * dev.overbridge.behaviour.Behaviour}.
 *
 * <p>Upstream is the Terraform provider that is bridged. A mark is {@code willReplaceOnChanges} or
 * {@code replaceOnChanges} on a property of the Pulumi schema. The record is what {@code apply}
 * notes in the schema about its own edits.
 */
@NullMarked
package dev.overbridge.behaviour;

import org.jspecify.annotations.NullMarked;
