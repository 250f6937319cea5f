/**
 * Internal: the one model of what a change does to a resource. Start at {@link
 * dev.overbridge.behaviour.Behaviour}.
 */
@NullMarked
package dev.overbridge.behaviour;

import org.jspecify.annotations.NullMarked;
