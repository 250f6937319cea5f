package dev.overbridge.inference;

import java.util.List;

/** IP addresses, each of which has one holder and one reverse name at a time. */
final class AddressClaims {
  private static final String ONE_HOLDER = "an address has one holder at a time";

  private AddressClaims() {}

  static void find(ResourceOutline resource, Claims claims) {
    if (mayHoldAddresses(resource.noun)) {
      for (Input input : resource.leaves()) {
        if (givesAnAddress(input)) {
          claimAddress(input, resource, claims);
        }
      }
    } else if (resource.noun.hasAny(Words.REVERSE_NAMES)) {
      for (Input address : resource.leavesWhere(i -> i.required() && isOwnAddress(i.term))) {
        claims.add(address, resource.scopes(), true, "an address has one reverse name");
      }
    }
  }

  static boolean mayHoldAddresses(Term noun) {
    return !noun.endsIn(Words.ADDRESS_MENTIONERS) && !noun.hasAny(Words.OTHER_PARTIES);
  }

  private static boolean isOwnAddress(Term name) {
    return name.endsIn(Words.ADDRESSES) && name.hasOnly(Words.OWN_ADDRESS);
  }

  private static boolean givesAnAddress(Input input) {
    Term thing = input.thing();
    boolean allocation =
        input.isPointer() && thing.endsIn("allocation") && thing.hasOnly(Words.OWN_ADDRESS);
    // A number that is no id is mostly a count of addresses, as in a quota.
    boolean count =
        input.numeric() && !input.isPointer() && !input.block.hasAny(Words.PUBLIC_ADDRESS);
    return (allocation || isOwnAddress(thing)) && !count;
  }

  private static void claimAddress(Input address, ResourceOutline resource, Claims claims) {
    Term thing = address.thing();
    boolean onMachine = resource.noun.endsIn(Words.MACHINES);
    List<Input> networks =
        resource.leaves().stream()
            .filter(i -> i.thing().endsIn(Words.ADDRESS_SPACES) && i.isBeside(address))
            .toList();
    // A plain "ip" in a block of a managed service is mostly one that the server reports.
    boolean chosen =
        address.isPointer()
            || address.path.isTopLevel()
            || thing.words().size() > 1
            || onMachine
            || networks.stream().anyMatch(network -> network.thing().endsIn(Words.SUBNETS));
    if (address.isPointer()
        || thing.hasAny(Words.PUBLIC_ADDRESS)
        || address.block.hasAny(Words.PUBLIC_ADDRESS)) {
      claims.add(address, resource.scopes(), chosen, ONE_HOLDER);
    } else if (!networks.isEmpty()
        || isTheResourceItself(address, resource.noun)
        || (onMachine && thing.hasAny(Words.PRIVATE_ADDRESS))) {
      claims.add(address, resource.scopesAnd(networks), chosen, ONE_HOLDER);
    }
  }

  /** A FloatingIp is its address, but not the privateIp that it leads to. */
  private static boolean isTheResourceItself(Input address, Term noun) {
    Term kind = Link.whatIsTied(noun);
    return kind.endsIn(Words.ADDRESSES)
        && address.path.isTopLevel()
        && (!address.thing().hasAny(Words.PRIVATE_ADDRESS) || kind.endsWith(address.thing()));
  }
}
