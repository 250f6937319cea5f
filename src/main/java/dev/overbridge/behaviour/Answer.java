package dev.overbridge.behaviour;

import org.jspecify.annotations.Nullable;

/** What the model says, and what that rests on. */
public record Answer<T extends @Nullable Object>(T value, Basis basis) {}
