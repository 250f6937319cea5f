/**
 * Internal: what the Go file decides, decided again in Java. The two are held together by the cases
 * in path-cases.json.
 */
@NullMarked
package dev.overbridge.plan.wrapper;

import org.jspecify.annotations.NullMarked;
