package dev.overbridge.behaviour;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.BuiltInRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The facts in the built-in tables. It gives no row, so nothing of theirs is ever enforced. */
final class BuiltInEvidence implements Evidence {

  @Override
  public Basis basis() {
    return Basis.BUILT_IN;
  }

  @Override
  public @Nullable Identity identity(ResourceBehaviour resource) {
    return identityOf(resource.builtIn());
  }

  @Override
  public @Nullable List<Claim> exclusive(ResourceBehaviour resource) {
    return claimsOf(resource.builtIn());
  }

  @Override
  public @Nullable Contents contents(ResourceBehaviour resource) {
    return contentsOf(resource.builtIn());
  }

  static @Nullable Identity identityOf(BuiltInRow builtIn) {
    List<PropertyPath> paths = builtIn.row().identity();
    Outcome outcome = builtIn.overwrites() ? Outcome.LOSS : Outcome.DUPLICATE;
    return paths == null ? null : new Identity(paths, List.of(), outcome, true, builtIn.source());
  }

  static @Nullable List<Claim> claimsOf(BuiltInRow builtIn) {
    List<List<PropertyPath>> entries = builtIn.row().exclusive();
    return entries.isEmpty() ? null : entries.stream().map(paths -> claim(paths, builtIn)).toList();
  }

  private static Claim claim(List<PropertyPath> paths, BuiltInRow builtIn) {
    String evidence = builtIn.source() + " lists that as exclusive";
    return new Claim(paths, List.of(), Claim.Agreement.SHARED, true, evidence);
  }

  static @Nullable Contents contentsOf(BuiltInRow builtIn) {
    Boolean holdsData = builtIn.row().holdsData();
    return holdsData == null
        ? null
        : new Contents(holdsData ? Holds.DATA : Holds.ONLY_INPUTS, builtIn.source());
  }
}
