package dev.overbridge.inference;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Claim.Agreement;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what only one object of a resource type can hold. The first claim on an input wins. */
final class Claims {
  private final List<Claim> claims = new ArrayList<>();

  /** Adds a claim on one input, or on any element of it. */
  void add(Input held, List<Input> within, boolean confident, String evidence) {
    add(
        List.of(held),
        within,
        held.many() ? Agreement.SHARED : Agreement.EQUAL,
        confident,
        evidence);
  }

  void add(
      List<Input> held,
      List<Input> within,
      Agreement agreement,
      boolean confident,
      String evidence) {
    List<PropertyPath> paths = Input.paths(held);
    if (claims.stream().noneMatch(claim -> claim.held().equals(paths))) {
      Set<PropertyPath> others = new LinkedHashSet<>(Input.paths(within));
      others.removeAll(paths);
      claims.add(new Claim(paths, List.copyOf(others), agreement, confident, evidence));
    }
  }

  List<Claim> toList() {
    return List.copyOf(claims);
  }
}
