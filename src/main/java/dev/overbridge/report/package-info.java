/** Internal: renders findings in each output format. */
@NullMarked
package dev.overbridge.report;

import org.jspecify.annotations.NullMarked;
