package dev.overbridge.plan.wrapper;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import java.util.List;

/** What the engine asks a provider. Secrets are revealed. */
public record DiffRequest(
    JsonNode oldInputs, JsonNode state, JsonNode newInputs, List<PropertyPath> ignoreChanges) {}
