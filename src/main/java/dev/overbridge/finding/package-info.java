/** Public API: findings, their rules and locations, and the formats they are shown in. */
@NullMarked
package dev.overbridge.finding;

import org.jspecify.annotations.NullMarked;
