package dev.overbridge.diff;

import dev.overbridge.bridge.BridgedField;
import dev.overbridge.bridge.BridgedMember;
import dev.overbridge.bridge.BridgedProvider;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import dev.overbridge.terraform.ResourceSchema;
import dev.overbridge.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What two Terraform schemas say that a Pulumi schema cannot: limits, order and state versions. */
final class UpstreamChanges {
  private final Upgrade upgrade;
  private final Member member;

  private UpstreamChanges(Upgrade upgrade, Member member) {
    this.upgrade = upgrade;
    this.member = member;
  }

  static void check(Upgrade upgrade, Member member) {
    BridgedProvider before = upgrade.before().upstream();
    BridgedProvider after = upgrade.after().upstream();
    if (before == null || after == null) {
      return;
    }
    UpstreamChanges changes = new UpstreamChanges(upgrade, member);
    if (member.kind() == Member.Kind.PROVIDER) {
      changes.compare(
          PropertyPath.ROOT,
          new Fields(before.upstream().schema().provider(), before.config()),
          new Fields(after.upstream().schema().provider(), after.config()));
      return;
    }
    boolean isResource = member.kind() == Member.Kind.RESOURCE;
    BridgedMember old =
        (isResource ? before.resources() : before.functions()).get(member.oldToken());
    BridgedMember now = (isResource ? after.resources() : after.functions()).get(member.token());
    if (old == null || now == null) {
      return;
    }
    if (!old.block().equals(now.block())) {
      changes.compare(
          PropertyPath.ROOT,
          new Fields(old.block(), old.fields()),
          new Fields(now.block(), now.fields()));
    }
    if (isResource && !upgrade.isOneSideBare()) {
      changes.compareVersions(version(before, old), version(after, now));
    }
  }

  /** Returns whether both sides are Terraform's, and differ in any way. */
  static boolean differ(Upgrade upgrade) {
    BridgedProvider before = upgrade.before().upstream();
    BridgedProvider after = upgrade.after().upstream();
    return before != null
        && after != null
        && !before.upstream().schema().equals(after.upstream().schema());
  }

  private static long version(BridgedProvider provider, BridgedMember resource) {
    ResourceSchema schema = provider.upstream().schema().resources().get(resource.terraformName());
    return schema == null ? 0 : schema.version();
  }

  private void compareVersions(long before, long after) {
    if (after < before) {
      upgrade.report(
          DiffRule.STATE_VERSION_LOWERED,
          member,
          null,
          "Its state version went down from "
              + before
              + " to "
              + after
              + ", so the provider cannot upgrade the state of live resources.");
    } else if (after > before) {
      upgrade
              .report(
                  DiffRule.STATE_VERSION_RAISED,
                  member,
                  null,
                  "Its state version went up from "
                      + before
                      + " to "
                      + after
                      + ", so upstream migrates its state, perhaps to another form of id. Pulumi keeps"
                      + " the old state of an unchanged resource, and hands that to its dependents.")
              .remedy(DiffRule.STATE_VERSION_RAISED.rule().remedy())
              .belowStateVersion =
          after;
    }
  }

  /** A block, and its fields as Pulumi names them. */
  private record Fields(Block block, List<BridgedField> bridged) {
    @Nullable NestedBlock nested(String name) {
      Attribute attribute = block.attributes().get(name);
      return attribute != null ? attribute.nested() : block.blocks().get(name);
    }

    @Nullable CtyType type(String name) {
      Attribute attribute = block.attributes().get(name);
      NestedBlock nested = block.blocks().get(name);
      return attribute != null ? attribute.type() : nested != null ? nested.type() : null;
    }
  }

  private void compare(PropertyPath parent, Fields before, Fields after) {
    Map<String, BridgedField> earlier = new HashMap<>();
    for (BridgedField field : before.bridged()) {
      earlier.put(field.terraformName(), field);
    }
    for (BridgedField field : after.bridged()) {
      String name = field.terraformName();
      BridgedField old = earlier.get(name);
      if (old == null || !field.isInput()) {
        continue;
      }
      PropertyPath path = parent.key(field.name());
      if (member.kind() == Member.Kind.RESOURCE
          && !field.maxItemsOne()
          && before.type(name) instanceof CtyType.SetOf
          && after.type(name) instanceof CtyType.ListOf) {
        upgrade.report(
            DiffRule.ORDER_NOW_MATTERS,
            member,
            path,
            "This input was a set and is now a list, so another order shows as a diff.");
      }
      NestedBlock was = before.nested(name);
      NestedBlock now = after.nested(name);
      if (was != null && now != null) {
        // A change between a list and a single value has a finding of its own.
        if (old.maxItemsOne() == field.maxItemsOne()) {
          compareLimits(path, was, now);
        }
        compare(
            inside(path, field, now.nesting()),
            new Fields(was.block(), old.fields()),
            new Fields(now.block(), field.fields()));
      }
    }
  }

  private void compareLimits(PropertyPath path, NestedBlock before, NestedBlock after) {
    int oldMax = before.maxItems() == 0 ? Integer.MAX_VALUE : before.maxItems();
    int max = after.maxItems() == 0 ? Integer.MAX_VALUE : after.maxItems();
    boolean isCollection = after.nesting() == Nesting.LIST || after.nesting() == Nesting.SET;
    if (!isCollection || before.nesting() == Nesting.SINGLE || before.nesting() == Nesting.GROUP) {
      return;
    }
    if (max < oldMax) {
      String was = before.maxItems() == 0 ? "any number" : "up to " + oldMax;
      tightened(path, "at most " + Words.count(max, "element") + ", where it took " + was)
          .reach(SchemaChange.Reach.WHERE_SET);
    }
    // A new minimum of one is reported elsewhere, as an input that is now required.
    if (after.minItems() > Math.max(1, before.minItems())) {
      tightened(
              path,
              "at least "
                  + after.minItems()
                  + " elements, where "
                  + before.minItems()
                  + " would do")
          .reach(SchemaChange.Reach.ALL);
    }
    if (max > oldMax || after.minItems() < before.minItems()) {
      upgrade.changes().added(Addition.Kind.RELAXATION, member.token(), path.toString());
    }
  }

  private SchemaChange tightened(PropertyPath path, String limit) {
    return upgrade.report(
        DiffRule.ITEM_LIMIT_TIGHTENED, member, path, "This input now takes " + limit + ".");
  }

  private static PropertyPath inside(PropertyPath path, BridgedField field, Nesting nesting) {
    return switch (nesting) {
      case SINGLE, GROUP -> path;
      case LIST, SET -> field.maxItemsOne() ? path : path.eachElement();
      case MAP -> path.eachKey();
    };
  }
}
