package dev.overbridge.behaviour;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Contents;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Directive;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  @Override
  public @Nullable Identity identity(ResourceBehaviour resource) {
    return row(resource).identity() == null ? null : identityOf(resource);
  }

  /**
   * A row names the object, but does not say whether a second create fails or overwrites. That part
   * is inferred.
   */
  static @Nullable Identity identityOf(ObjectFacts type) {
    List<PropertyPath> paths = type.row().identity();
    if (paths == null) {
      return null;
    }
    Identity inferred = type.inference().identity();
    Outcome outcome = inferred == null ? Outcome.DUPLICATE : inferred.outcome();
    return new Identity(paths, List.of(), outcome, true, "its row");
  }

  @Override
  public @Nullable List<Claim> exclusive(ResourceBehaviour resource) {
    List<List<PropertyPath>> entries = row(resource).exclusive();
    return entries.isEmpty() ? null : entries.stream().map(Claim::declared).toList();
  }

  @Override
  public @Nullable Contents contents(ResourceBehaviour resource) {
    Boolean holdsData = row(resource).holdsData();
    return holdsData == null ? null : Contents.declared(holdsData);
  }
}
