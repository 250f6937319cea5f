package dev.overbridge.patch;

import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonEdits;
import java.util.List;

/**
 * What a table does to a schema.
 *
 * @param changed the tokens of the resources whose marks or record change
 * @param unchanged how many resources have rows, and already agree with them
 * @param marksPresent how many marks that rows call for are there already
 */
public record Patch(
    JsonEdits edits,
    List<String> changed,
    int unchanged,
    int marksAdded,
    int marksRemoved,
    int marksPresent,
    List<Finding> findings) {}
