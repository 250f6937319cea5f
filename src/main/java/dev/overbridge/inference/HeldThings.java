package dev.overbridge.inference;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Devices and addresses, which are attached to one holder at a time. */
final class HeldThings {
  private static final Set<String> DISKS = Set.of("disk", "drive", "volume");
  private static final Set<String> INTERFACES = Set.of("eni", "interface", "nic", "vnic");
  private static final Set<String> APPLIANCES = Set.of("gateway", "interface", "router");

  /** These make a field describe a device, or name one to copy from. */
  private static final Set<String> NOT_ATTACHED =
      Set.of(
          "backup",
          "base",
          "clone",
          "from",
          "image",
          "origin",
          "parent",
          "peer",
          "remote",
          "snapshot",
          "source",
          "template");

  private static final Set<String> SLOTS = Set.of("device", "deviceindex", "lun");
  private static final Set<String> ADDRESSES =
      Set.of("address", "eip", "fip", "ip", "ipv4", "ipv6", "vip");
  private static final Set<String> PUBLIC =
      Set.of(
          "eip", "elastic", "external", "fip", "flexible", "floating", "nat", "public", "reserved");
  private static final Set<String> PRIVATE =
      Set.of("fixed", "internal", "private", "static", "vip");
  private static final Set<String> NEUTRAL =
      Set.of("additional", "alias", "allocation", "network", "primary", "secondary", "virtual");

  /** These mention an address that something else holds, and many may mention the same one. */
  private static final Set<String> MENTIONERS =
      Set.of(
          "acl",
          "allowlist",
          "check",
          "config",
          "configuration",
          "connection",
          "definition",
          "entry",
          "forward",
          "forwarding",
          "listener",
          "member",
          "monitor",
          "peer",
          "peering",
          "policy",
          "pool",
          "profile",
          "protection",
          "record",
          "route",
          "rule",
          "switch",
          "whitelist");

  private static final Set<String> OF_OTHERS =
      Set.of(
          "allowed",
          "backend",
          "client",
          "customer",
          "dnat",
          "peer",
          "ptr",
          "rdn",
          "remote",
          "reverse",
          "snat",
          "target",
          "template");
  private static final Set<String> REVERSE = Set.of("ptr", "rdn", "reverse");
  private static final Set<String> REQUESTS = Set.of("allocate", "assign", "is");
  private static final Pattern ATTACHES = Pattern.compile("(?i)\\bto (?:be )?attach");

  private static final int FIELDS_OF_A_POINTER = 4;

  private HeldThings() {}

  static void find(ClaimClues claimant) {
    for (Field field : claimant.fields) {
      if (isDevice(field, claimant)) {
        String kind = DISKS.contains(field.thing().last()) ? "a volume" : "a network interface";
        claimant.claim(
            field, claimant.scopes(), true, kind + " is attached to one machine at a time");
        findSlot(field, claimant);
      }
    }
    for (Field field : claimant.fields) {
      if (mayHoldAddresses(claimant.noun) && !isOfOthers(field)) {
        findAddress(field, claimant);
      } else if (claimant.noun.hasAny(REVERSE)
          && claimant.isRequired(field)
          && isAddress(field.term())) {
        claimant.claim(field, claimant.scopes(), true, "an address has one reverse name");
      }
    }
  }

  static boolean mayHoldAddresses(Term noun) {
    return !MENTIONERS.contains(noun.last()) && !noun.hasAny(OF_OTHERS);
  }

  private static boolean isOfOthers(Field field) {
    return field.block().hasAny(OF_OTHERS) || Term.of(field.path().topLevel()).hasAny(OF_OTHERS);
  }

  private static boolean isDevice(Field field, ClaimClues claimant) {
    Term thing = field.thing();
    boolean port =
        thing.last().equals("port")
            && (field.isPointer() || (field.text() && field.block().last().equals("network")));
    if ((!port && !isDeviceWord(thing.last()))
        || field.term().last().equals("path")
        || thing.hasAny(NOT_ATTACHED)
        || field.block().hasAny(NOT_ATTACHED)) {
      return false;
    }
    // A block with many fields defines a device, and its plain id is what the server gives that.
    if (field.term().joined().equals("id")
        && claimant.fields.stream().filter(field::isBeside).count() > FIELDS_OF_A_POINTER) {
      return false;
    }
    // A bare word is a size or a model, unless it is all that a list or an attachment gives.
    boolean link = Link.tiesTwo(claimant.noun);
    boolean points =
        field.isPointer()
            || port
            || (field.text()
                && field.path().isTopLevel()
                && (link || (field.many() && !field.term().isName())));
    if (link) {
      String tied = Link.whatIsTied(claimant.noun).last();
      return points && (isDeviceWord(tied) || ClaimClues.MACHINES.contains(tied));
    }
    return points
        && !claimant.isOwn(field)
        && (ClaimClues.MACHINES.contains(claimant.noun.last())
            || APPLIANCES.contains(claimant.noun.last())
            || (!MENTIONERS.contains(claimant.noun.last())
                && ATTACHES.matcher(field.description()).find()));
  }

  private static boolean isDeviceWord(String word) {
    return DISKS.contains(word) || INTERFACES.contains(word);
  }

  /** The place where a device is plugged in takes one device too. */
  private static void findSlot(Field device, ClaimClues claimant) {
    List<Field> machines = claimant.pointersTo(ClaimClues.MACHINES);
    if (Link.tiesTwo(claimant.noun) && device.path().isTopLevel() && !machines.isEmpty()) {
      for (Field slot : claimant.top(f -> !f.isPointer() && SLOTS.contains(f.thing().joined()))) {
        claimant.claim(
            slot, claimant.scopesAnd(machines), true, "a machine has one device in each slot");
      }
    }
  }

  private static void findAddress(Field field, ClaimClues claimant) {
    Term thing = field.thing();
    boolean allocation = field.isPointer() && thing.last().equals("allocation");
    if (!(allocation ? isPlain(thing) : isAddress(thing))
        || (!field.text() && !field.isPointer() && !field.block().hasAny(PUBLIC))) {
      return;
    }
    Term kind = Link.whatIsTied(claimant.noun);
    boolean isTheAddress = ADDRESSES.contains(kind.last()) && field.path().isTopLevel();
    List<Field> networks = networksOf(field, claimant);
    String evidence = "an address has one holder at a time";
    // A plain address in a block of a managed service is mostly one that the server reports.
    boolean chosen =
        field.isPointer()
            || field.path().isTopLevel()
            || thing.words().size() > 1
            || ClaimClues.MACHINES.contains(claimant.noun.last())
            || claimant.fields.stream()
                .anyMatch(
                    other ->
                        other.isBeside(field) && ClaimClues.SUBNETS.contains(other.thing().last()));
    List<PropertyPath> within = new ArrayList<>(claimant.scopes());
    within.addAll(Clues.paths(claimant.subject.where(HeldThings::asksForAnAddress)));
    if (field.isPointer() || thing.hasAny(PUBLIC) || field.block().hasAny(PUBLIC)) {
      claimant.claim(field, within, chosen, evidence);
    } else if (!networks.isEmpty()
        || (isTheAddress && (!thing.hasAny(PRIVATE) || kind.endsWith(thing)))
        || (ClaimClues.MACHINES.contains(claimant.noun.last()) && thing.hasAny(PRIVATE))) {
      networks.forEach(network -> within.add(network.path()));
      claimant.claim(field, within, chosen, evidence);
    }
  }

  /** A flag such as assignPublicIp cannot change while the program gives the address. */
  private static boolean asksForAnAddress(InputOutline input) {
    return input.form() == InputOutline.Form.FLAG
        && ADDRESSES.contains(input.term().last())
        && input.term().hasAny(REQUESTS);
  }

  private static boolean isAddress(Term name) {
    return ADDRESSES.contains(name.last()) && isPlain(name);
  }

  /**
   * Any other word, as in gatewayIp or emailAddress, makes it an address of something else. Few
   * servers refuse a repeated macAddress.
   */
  private static boolean isPlain(Term name) {
    return name.words().stream().allMatch(HeldThings::describesAnAddress);
  }

  private static boolean describesAnAddress(String word) {
    return ADDRESSES.contains(word)
        || PUBLIC.contains(word)
        || PRIVATE.contains(word)
        || NEUTRAL.contains(word);
  }

  private static List<Field> networksOf(Field address, ClaimClues claimant) {
    List<Field> networks = new ArrayList<>();
    for (Field field : claimant.fields) {
      String kind = field.thing().last();
      if ((ClaimClues.NETWORKS.contains(kind)
              || ClaimClues.SUBNETS.contains(kind)
              || kind.equals("vlan"))
          && field.isBeside(address)) {
        networks.add(field);
      }
    }
    return networks;
  }
}
