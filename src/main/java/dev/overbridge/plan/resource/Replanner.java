package dev.overbridge.plan.resource;

import org.jspecify.annotations.Nullable;

/** Plans the same resource from other values, to answer the follow-up Diffs that a row needs. */
@FunctionalInterface
interface Replanner {
  /** Returns null if the provider gives no plan. */
  @Nullable Proposal plan(ResourceEdit question);
}
