package dev.overbridge.diff;

import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.RowKey;

/** Compares the resources and the provider. */
final class ResourceDiff {
  private final Upgrade upgrade;
  private final PulumiSchema before;
  private final PulumiSchema after;

  ResourceDiff(Upgrade upgrade) {
    this.upgrade = upgrade;
    this.before = upgrade.before().schema();
    this.after = upgrade.after().schema();
  }

  void run() {
    compareProvider();
    NamePairing pairing = Renames.ofResources(upgrade.before(), upgrade.after());
    for (Resource old : before.resources().values()) {
      String token = pairing.successor(old.token());
      if (token == null) {
        dropTypes(old);
        upgrade.report(
            DiffRule.RESOURCE_REMOVED,
            Member.of(Member.Kind.RESOURCE, old.token()),
            null,
            "The resource was removed.");
        continue;
      }
      Member member = new Member(Member.Kind.RESOURCE, old.token(), token);
      Resource now = after.resource(token);
      if (member.isRenamed()) {
        reportRename(member, now, pairing.isGuessed(old.token()));
      }
      if (member.isRenamed() && before.resources().containsKey(token)) {
        // A legacy copy is gone. The resource itself is compared under its own token.
        dropTypes(old);
      } else {
        compare(member, old, now);
      }
    }
    for (String token : pairing.added()) {
      upgrade.changes().added(Addition.Kind.RESOURCE, token, "");
    }
  }

  private void compare(Member member, Resource old, Resource now) {
    RowChanges.check(upgrade, member);
    ProbeChanges.check(upgrade, member);
    GoOverrideChanges.check(upgrade, member);
    UpstreamChanges.check(upgrade, member);
    if (old.json().sameBytes(now.json()) && !upgrade.types().leadsToChange(now.json())) {
      return;
    }
    walk(member, Role.INPUT, inputs(old), inputs(now));
    walk(member, Role.OUTPUT, outputs(old), outputs(now));
    walk(member, Role.LOOKUP, lookup(old), lookup(now));
    if (Deprecation.begins(old.json(), now.json())) {
      upgrade.report(DiffRule.NEWLY_DEPRECATED, member, null, "The resource is now deprecated.");
    }
    compareAliases(old, now);
  }

  private void compareAliases(Resource old, Resource now) {
    if (upgrade.after().upstream() != null) {
      return;
    }
    for (String alias : old.aliases()) {
      if (!now.aliases().contains(alias)
          && !alias.equals(now.token())
          && !isAliasedByRow(alias, now)) {
        upgrade
            .report(
                DiffRule.ALIAS_REMOVED,
                new Member(Member.Kind.RESOURCE, alias, now.token()),
                null,
                "It lost the alias "
                    + alias
                    + ", so a stack that still has that token replaces it.")
            .reach(SchemaChange.Reach.OLD_TOKEN)
            .rowWithValue("Add the row", RowKey.ALIASES, alias);
      }
    }
  }

  private boolean isAliasedByRow(String alias, Resource now) {
    return upgrade.after().intendedRow(now.token()).aliases().contains(alias);
  }

  private void reportRename(Member member, Resource now, boolean isGuessed) {
    boolean byRow = isAliasedByRow(member.oldToken(), now);
    boolean aliased = byRow || now.aliases().contains(member.oldToken());
    SchemaChange change =
        upgrade
            .report(
                byRow ? DiffRule.RESOURCE_ALIASED : DiffRule.RESOURCE_RENAMED,
                member,
                null,
                Renames.sentence("resource", member)
                    + (aliased
                        ? " An alias covers it, so live resources stay, but programs must change."
                        : " No alias covers it, so live resources are deleted and created anew."))
            .reach(SchemaChange.Reach.OLD_TOKEN)
            .detail("renamedTo", member.token())
            .detail("aliased", aliased);
    if (!aliased && isGuessed) {
      change.remedy(
          "The rename is a guess. Add the old token under aliases only if it is the same upstream resource: an alias hands it the live resources' state.");
    } else if (!aliased) {
      change.rowWithValue("To keep live resources, add the row", RowKey.ALIASES, member.oldToken());
    }
  }

  /** A setting is declared twice: as a key of the stack's configuration, and as an input. */
  private void compareProvider() {
    Resource old = before.provider();
    Resource now = after.provider();
    Member member = new Member(Member.Kind.PROVIDER, old.token(), now.token());
    if (member.isRenamed()) {
      upgrade
          .report(DiffRule.PACKAGE_RENAMED, member, null, Renames.sentence("provider", member))
          .detail("renamedTo", now.token());
    }
    UpstreamChanges.check(upgrade, member);
    walk(member, Role.INPUT, config(before), config(after));
    walk(member, Role.INPUT, inputs(old), inputs(now));
    walk(member, Role.OUTPUT, outputs(old), outputs(now));
  }

  private void walk(Member member, Role role, ObjectScope old, ObjectScope now) {
    PropertyWalk.run(upgrade, member, role, old, now);
  }

  private void dropTypes(Resource resource) {
    upgrade.types().dropped(resource.inputs());
    upgrade.types().dropped(resource.outputs());
    upgrade.types().dropped(resource.stateInputs());
  }

  private static ObjectScope inputs(Resource resource) {
    return ObjectScope.of(resource.json(), resource.inputs(), resource.outputs());
  }

  private static ObjectScope outputs(Resource resource) {
    return ObjectScope.of(resource.json(), resource.outputs(), resource.outputs());
  }

  private static ObjectScope lookup(Resource resource) {
    return ObjectScope.of(resource.json(), resource.stateInputs(), null);
  }

  private static ObjectScope config(PulumiSchema schema) {
    return ObjectScope.of(schema.document().root().get("config"), schema.config(), null);
  }
}
