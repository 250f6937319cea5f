package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries the clues, the most specific first. */
final class Clues {
  private static final List<Clue> CLUES =
      List.of(
          new Singleton(),
          new DnsName(),
          new Access(),
          new Imported(),
          new PublicKey(),
          new StoredValue(),
          new Link(),
          new TrafficRule(),
          new Setting(),
          new Login(),
          new Named());

  private Clues() {}

  static @Nullable Identity of(ResourceOutline subject) {
    ImportId id = ImportId.of(subject);
    for (Clue clue : CLUES) {
      Identity identity = clue.read(subject, id);
      if (identity != null) {
        return identity;
      }
    }
    return null;
  }

  static List<PropertyPath> paths(List<InputOutline> inputs) {
    return inputs.stream().map(input -> PropertyPath.of(input.name())).toList();
  }

  /** Returns an identity with no sets. It is a guess if a key is usually made up afresh. */
  static Identity identity(
      List<InputOutline> keys, Outcome outcome, boolean confident, String evidence) {
    return new Identity(
        paths(keys),
        List.of(),
        outcome,
        confident && keys.stream().noneMatch(Clues::isOftenGenerated),
        evidence);
  }

  /** Plain {@code name} is left out, as the bridge's auto-naming is for the caller to weigh. */
  private static boolean isOftenGenerated(InputOutline key) {
    return key.filledIn() && !key.name().equals("name") && key.role() == InputRole.OWN_NAME;
  }
}
