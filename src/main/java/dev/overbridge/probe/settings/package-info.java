/** Finds settings with which a provider, cut off from the network, lets itself be configured. */
@NullMarked
package dev.overbridge.probe.settings;

import org.jspecify.annotations.NullMarked;
