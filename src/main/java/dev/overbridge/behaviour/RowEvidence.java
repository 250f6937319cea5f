package dev.overbridge.behaviour;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;

/** A table's rows, or those that a patched schema records. */
record RowEvidence(ResolvedTable rows, Basis basis) implements Evidence {

  @Override
  public Row row(ResourceBehaviour resource) {
    return rows.of(resource.token());
  }

  @Override
  public boolean addsReplacement(ResourceBehaviour resource, PropertyPath path) {
    return Directive.covering(row(resource).replacing(), path) != null;
  }
}
