package dev.overbridge.plan.resource;

import org.jspecify.annotations.Nullable;

/** Plans the same resource from other values, when a row has a question for the provider. */
@FunctionalInterface
interface Replanner {
  /** Returns null if the provider gives no plan. */
  @Nullable Proposal plan(ResourceEdit question);
}
