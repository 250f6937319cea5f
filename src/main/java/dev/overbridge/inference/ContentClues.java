package dev.overbridge.inference;

import java.util.List;
import java.util.Set;

/**
 * Infers what an object holds. Advice to delete first rests on "nothing but its inputs", so any
 * sign of data comes before that, and that needs the resource's own name to say so.
 */
final class ContentClues {
  private static final Set<String> REMOVALS =
      Set.of("delete", "deletion", "destroy", "destruction", "drop", "termination");
  private static final Set<String> CAUTIONS =
      Set.of(
          "archive",
          "backup",
          "cascade",
          "force",
          "prevent",
          "protect",
          "protection",
          "purge",
          "snapshot",
          "soft",
          "window");
  private static final List<List<String>> LAST_COPIES =
      List.of(
          List.of("final", "snapshot"), List.of("final", "backup"), List.of("recovery", "window"));
  private static final Set<String> STORES =
      Set.of(
          "backup",
          "branch",
          "bucket",
          "cluster",
          "database",
          "dataset",
          "datastore",
          "db",
          "disk",
          "domain",
          "filesystem",
          "mailbox",
          "mount",
          "namespace",
          "project",
          "queue",
          "registry",
          "repo",
          "repository",
          "schema",
          "snapshot",
          "table",
          "topic",
          "vault",
          "volume",
          "zone");
  private static final Set<String> PLUMBING = Set.of("interface", "peering", "route");
  private static final Set<String> VALUES = Set.of("body", "content", "data", "plaintext", "value");

  /** After one of these, a name's last word is not its kind: a UserWithGrants is a user. */
  private static final Set<String> PREPOSITIONS = Set.of("for", "from", "with", "without");

  private ContentClues() {}

  static Contents read(ResourceOutline subject) {
    List<InputOutline> guards = subject.where(ContentClues::guardsDeletion);
    if (!guards.isEmpty() && !isPlumbing(subject, guards)) {
      return new Contents(
          Holds.DATA, "its input " + guards.get(0).name() + ", which guards deletion");
    }
    for (String store : STORES) {
      if (subject.noun().endsWith(Term.of(store)) && !onlyNames(subject, store)) {
        return new Contents(Holds.DATA, "its kind, a " + store);
      }
    }
    return holdsOnlyInputs(subject) && !subject.noun().hasAny(PREPOSITIONS)
        ? new Contents(Holds.ONLY_INPUTS, "its kind")
        : Contents.UNKNOWN;
  }

  private static boolean guardsDeletion(InputOutline input) {
    Term name = input.term();
    return (name.hasAny(REMOVALS) && name.hasAny(CAUTIONS))
        || LAST_COPIES.stream().anyMatch(name.words()::containsAll);
  }

  /** Forcing the removal of a link only takes away what is routed through it. */
  private static boolean isPlumbing(ResourceOutline subject, List<InputOutline> guards) {
    return (Link.isOne(subject) || PLUMBING.contains(subject.noun().last()))
        && !subject.noun().hasAny(STORES)
        && guards.stream().allMatch(guard -> guard.term().words().contains("force"));
  }

  /** A TeamProject with a projectId ties a project to a team, and is no project itself. */
  private static boolean onlyNames(ResourceOutline subject, String store) {
    return !subject.noun().joined().equals(store)
        && subject.has(
            i -> i.required() && !i.term().isName() && i.term().stem().last().equals(store));
  }

  private static boolean keepsVersions(ResourceOutline subject) {
    return subject.outputs().stream().anyMatch(output -> output.stem().last().equals("version"));
  }

  private static boolean holdsOnlyInputs(ResourceOutline subject) {
    return Access.isOne(subject)
        || Link.isOne(subject)
        || Setting.isMereValues(subject)
        || DnsName.isOne(subject)
        || TrafficRule.isOne(subject)
        || PublicKey.isOne(subject)
        // A secret that takes no value is a container for versions that are written elsewhere.
        || (StoredValue.isNamedValue(subject)
            && !keepsVersions(subject)
            && subject.has(
                i -> i.form() != InputOutline.Form.FLAG && VALUES.contains(i.term().last())));
  }
}
