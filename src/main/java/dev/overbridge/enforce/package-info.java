/**
 * Internal: applies a table's row to one call of a provider. The generated Go file does the same
 * inside a provider, so each class names the Go source that it mirrors, and both must pass the
 * cases in path-cases.json.
 *
 * <p>As in Pulumi's protocol, {@code olds} are the inputs of the last deployment, {@code news} are
 * the program's inputs now, and the state is the outputs that the provider last returned. Noise is
 * a change that the provider reports although nothing changed, such as a default that it filled in.
 */
@NullMarked
package dev.overbridge.enforce;

import org.jspecify.annotations.NullMarked;
