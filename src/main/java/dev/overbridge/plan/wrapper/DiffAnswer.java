package dev.overbridge.plan.wrapper;

import dev.overbridge.property.PropertyPath;
import java.util.Map;
import java.util.Set;

/**
 * What the wrapped provider answers.
 *
 * @param changed the top-level keys that change
 * @param replaces those of them that replace
 * @param detail whether each changed path replaces; the Plugin Framework gives none
 */
public record DiffAnswer(
    Set<String> changed, Set<String> replaces, Map<PropertyPath, Boolean> detail) {}
