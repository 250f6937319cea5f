/** Internal: the one writer of suggested rows and fixes, which keeps them from doing harm. */
@NullMarked
package dev.overbridge.advice;

import org.jspecify.annotations.NullMarked;
