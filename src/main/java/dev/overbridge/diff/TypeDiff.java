package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.PulumiSchema;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Compares the named types that no resource or function led to, such as unused ones. They could be
 * inputs or outputs, so both sets of rules apply.
 */
final class TypeDiff {
  private final Upgrade upgrade;
  private final NamedTypeChanges typeChanges;

  TypeDiff(Upgrade upgrade) {
    this.upgrade = upgrade;
    this.typeChanges = upgrade.types();
  }

  void run() {
    NamePairing pairing = new NamePairing(unexplained(), typeChanges.added());
    pairing.pairByFoldedName();
    for (String token : unexplained()) {
      String successor = pairing.successor(token);
      if (successor != null && typeChanges.isUnexplained(token)) {
        reportRename(upgrade, token, successor);
        compare(new Member(Member.Kind.TYPE, token, successor));
      }
    }
    for (String token : typeChanges.changed()) {
      if (!typeChanges.wasCompared(token)) {
        compare(Member.of(Member.Kind.TYPE, token));
      }
    }
    for (String token : unexplained()) {
      Member member = Member.of(Member.Kind.TYPE, token);
      upgrade.report(DiffRule.TYPE_REMOVED, member, null, "The type was removed.");
    }
    // New types are listed only if nothing else is new. Most come with a new resource or property.
    if (upgrade.changes().additions().isEmpty()) {
      for (String token : typeChanges.added()) {
        upgrade.changes().added(Addition.Kind.TYPE, token, "");
      }
    }
  }

  private SortedSet<String> unexplained() {
    SortedSet<String> tokens = new TreeSet<>();
    for (String token : typeChanges.gone()) {
      if (typeChanges.isUnexplained(token)) {
        tokens.add(token);
      }
    }
    return tokens;
  }

  static void reportRename(Upgrade upgrade, String oldToken, String token) {
    Member member = new Member(Member.Kind.TYPE, oldToken, token);
    upgrade
        .report(DiffRule.TYPE_RENAMED, member, null, Renames.sentence("type", member))
        .detail("renamedTo", token);
  }

  private void compare(Member member) {
    typeChanges.compared(member.oldToken(), member.token());
    PulumiSchema before = upgrade.before().schema();
    PulumiSchema after = upgrade.after().schema();
    ObjectScope old = ObjectScope.ofType(before, member.oldToken(), member.oldToken());
    ObjectScope now = ObjectScope.ofType(after, member.token(), member.token());
    if (old != null && now != null) {
      for (Role role : List.of(Role.INPUT, Role.OUTPUT)) {
        if (typeChanges.claim(member.oldToken(), member.token(), role)) {
          PropertyWalk.run(upgrade, member, role, old, now);
        }
      }
    } else if (old == null && now == null) {
      compareEnums(
          member,
          Objects.requireNonNull(before.typeIndex().get(member.oldToken())),
          Objects.requireNonNull(after.typeIndex().get(member.token())));
    } else {
      String change =
          old == null ? "an enum and is now an object." : "an object and is now an enum.";
      upgrade.report(DiffRule.TYPE_CHANGED, member, null, "The type was " + change);
    }
  }

  private void compareEnums(Member member, JsonValue old, JsonValue now) {
    List<String> lost = EnumValues.lost(old, now);
    String retyped = EnumValues.retyped(old, now);
    if (retyped != null) {
      upgrade.report(DiffRule.TYPE_CHANGED, member, null, "The enum " + retyped);
    } else if (!lost.isEmpty()) {
      upgrade.report(
          DiffRule.ENUM_VALUE_REMOVED, member, null, "The enum lost " + EnumValues.phrase(lost));
    }
    if (EnumValues.hasNewValues(old, now)) {
      upgrade.changes().added(Addition.Kind.ENUM_VALUE, member.token(), "");
    }
  }
}
