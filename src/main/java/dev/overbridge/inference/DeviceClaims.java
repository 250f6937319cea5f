package dev.overbridge.inference;

import java.util.List;
import java.util.regex.Pattern;

/** Volumes and network interfaces, which are attached to one machine at a time. */
final class DeviceClaims {
  private static final Pattern TO_ATTACH = Pattern.compile("(?i)\\bto (?:be )?attach");

  private DeviceClaims() {}

  static void find(ResourceOutline resource, Claims claims) {
    for (Input input : resource.leaves()) {
      if (isAttachedDevice(input, resource.noun)) {
        String kind = input.thing().endsIn(Words.DISKS) ? "a volume" : "a network interface";
        claims.add(input, resource.scopes(), true, kind + " is attached to one machine at a time");
        if (Link.tiesTwo(resource.noun) && input.path.isTopLevel()) {
          findSlot(resource, claims);
        }
      }
    }
  }

  private static boolean isAttachedDevice(Input input, Term noun) {
    // Some clouds call a network interface a port.
    boolean port =
        input.thing().endsIn("port")
            && (input.isPointer() || (!input.numeric() && input.block.endsIn("network")));
    if (!(port || input.thing().endsIn(Words.DEVICES)) || input.term.endsIn("path")) {
      return false;
    }
    boolean points = input.isPointer() || port;
    if (Link.tiesTwo(noun)) {
      // In an attachment a plain "disk" names the disk. Elsewhere it is a size or a model.
      return (points || (!input.numeric() && input.path.isTopLevel()))
          && Link.whatIsTied(noun).endsIn(Words.DEVICES);
    }
    return points
        && !input.namesItself()
        && (noun.endsIn(Words.DEVICE_HOLDERS) || TO_ATTACH.matcher(input.description()).find());
  }

  private static void findSlot(ResourceOutline resource, Claims claims) {
    List<Input> machines = resource.pointersTo(Words.MACHINES::contains);
    if (!machines.isEmpty()) {
      for (Input slot :
          resource.leavesWhere(i -> !i.isPointer() && i.thing().is(Words.DEVICE_SLOTS))) {
        claims.add(
            slot, resource.scopesAnd(machines), true, "a machine has one device in each slot");
      }
    }
  }
}
