/** Infers which inputs identify a resource's remote object, and what creating it twice does. */
@NullMarked
package dev.overbridge.identity;

import org.jspecify.annotations.NullMarked;
