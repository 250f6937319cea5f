package dev.overbridge.behaviour;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Contents;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.Row;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One source of knowledge about resources. It answers the questions that it can, and leaves the
 * others, with null or false, to the sources after it in {@link Behaviour}'s list.
 */
interface Evidence {
  Basis basis();

  default @Nullable Row row(ResourceBehaviour resource) {
    return null;
  }

  /** Returns whether the resource is replaced for a path, whatever upstream says. */
  default boolean addsReplacement(ResourceBehaviour resource, PropertyPath path) {
    return false;
  }

  /** Returns what upstream does for a change of the field at a path. */
  default @Nullable Effect upstream(ResourceBehaviour resource, PropertyPath field) {
    return null;
  }

  /** Returns the fields for which {@link #upstream} may answer that they replace. */
  default Collection<PropertyPath> replaceCandidates(ResourceBehaviour resource) {
    return List.of();
  }

  /** Returns whether {@link #upstream} has an answer for every field. */
  default boolean knowsEveryField(ResourceBehaviour resource) {
    return false;
  }

  /**
   * Returns whether the provider's Go code sets ForceNew on a field. That override puts a mark in
   * the schema, but does not make the field replace.
   */
  default boolean overrides(ResourceBehaviour resource, PropertyPath field) {
    return false;
  }

  /** Returns whether the bridge is told to delete first for upstream's replacements. */
  default @Nullable Boolean bridgeDeletesFirst(ResourceBehaviour resource) {
    return null;
  }

  default @Nullable Framework framework(ResourceBehaviour resource) {
    return null;
  }

  /** Returns the inputs that the bridge makes up a name for, if a program leaves them out. */
  default @Nullable Set<String> autoNamed(ResourceBehaviour resource) {
    return null;
  }

  default @Nullable Contents contents(ResourceBehaviour resource) {
    return null;
  }

  /** Returns what only one object can hold at a time, such as a port or a priority. */
  default @Nullable List<Claim> exclusive(ResourceBehaviour resource) {
    return null;
  }

  default @Nullable Identity identity(ResourceBehaviour resource) {
    return null;
  }
}
