package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import dev.overbridge.inference.Input.Form;
import java.util.List;
import java.util.regex.Pattern;

/** The places in a network that take one object: a range, a destination, a port or a position. */
final class NetworkClaims {
  private static final Pattern MUST_NOT_OVERLAP =
      Pattern.compile("(?i)(?:not|n't|\\bnon)[ -]overlap");

  private final ResourceOutline resource;
  private final Claims claims;

  private NetworkClaims(ResourceOutline resource, Claims claims) {
    this.resource = resource;
    this.claims = claims;
  }

  static void find(ResourceOutline resource, Claims claims) {
    NetworkClaims search = new NetworkClaims(resource, claims);
    if (resource.noun.endsIn("route")) {
      search.findDestination();
    } else if (TrafficRule.matches(resource)) {
      search.findListedTraffic();
    }
    search.findRange();
    switch (resource.noun.last()) {
      case "listener", "frontend", "service" -> search.findListeningPort();
      case "member", "backend", "target" -> search.findPoolMember();
      case "rule", "entry" -> {
        search.findPosition();
        search.findForwardedPort();
      }
      case "container" -> search.findPublishedPort();
      default -> {}
    }
  }

  private static boolean isRange(Input input) {
    if (!input.numeric()) {
      for (String range : Words.RANGES.entries()) {
        if (input.term.endsWith(range)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isDirection(Input input) {
    return input.term.endsIn(Words.DIRECTIONS);
  }

  private void findRange() {
    Term kind = Link.whatIsTied(resource.noun);
    for (Input range :
        resource.leavesWhere(i -> isRange(i) || (!i.numeric() && i.term.is(Words.SHORT_RANGES)))) {
      List<Input> networks = enclosingNetworks(kind);
      boolean taken = kind.endsIn(Words.RANGE_TAKERS) || isSetAside(range);
      if ((taken && !networks.isEmpty()) || MUST_NOT_OVERLAP.matcher(range.description()).find()) {
        // A network spans its zones. One that is given by name, and not by id, may span regions
        // too.
        boolean byId = networks.stream().anyMatch(Input::isPointer);
        List<Input> within = resource.scopesAnd(networks);
        within.removeIf(
            i -> i.term.stem().endsIn("zone") || (!byId && i.term.stem().endsIn("region")));
        claims.add(
            List.of(range),
            within,
            Agreement.OVERLAPPING,
            true,
            "the ranges in one network cannot overlap");
      }
    }
  }

  private List<Input> enclosingNetworks(Term kind) {
    List<Input> networks = resource.pointersTo(Words.NETWORKS::contains);
    if (!kind.endsIn(Words.SUBNETS)) {
      networks.addAll(resource.pointersTo(Words.SUBNETS::contains));
    }
    return networks.isEmpty() && kind.endsIn(Words.RANGE_TAKERS)
        ? resource.pointersTo("pool"::equals)
        : networks;
  }

  /** A cluster or a connector takes a range of its own, whereas a rule only mentions one. */
  private boolean isSetAside(Input range) {
    return !range.many()
        && isRange(range)
        && AddressClaims.mayHoldAddresses(resource.noun)
        && range.term.hasOnly(Words.OWN_RANGE);
  }

  /** Outside a route table this is a weak guess, as several routes may share the traffic. */
  private void findDestination() {
    List<Input> tables = resource.pointersTo("table"::equals);
    List<Input> within =
        tables.isEmpty()
            ? resource.leavesWhere(
                i -> i.required() && i.isPointer() && !i.term.hasAny(Words.NEXT_HOPS))
            : tables;
    if (!within.isEmpty()) {
      for (Input destination : resource.leavesWhere(NetworkClaims::isDestination)) {
        claims.add(
            destination,
            resource.scopesAnd(within),
            !tables.isEmpty(),
            "a table has one route to each destination");
      }
    }
  }

  private static boolean isDestination(Input input) {
    Term name = input.term;
    return !name.hasAny(Words.NEXT_HOPS)
        && (isRange(input)
            || name.endsIn(Words.DESTINATIONS)
            || (name.hasAny(Words.DESTINATIONS) && name.has("prefix")));
  }

  /** A server stores a rule with a list of ranges or groups as one rule for each. */
  private void findListedTraffic() {
    List<Input> within =
        resource.where(i -> TrafficRule.isKey(i) && (i.form == Form.SCALAR || isDirection(i)));
    for (Input list : resource.leavesWhere(i -> i.many() && TrafficRule.isKey(i))) {
      if (isRange(list) || list.isPointer()) {
        claims.add(list, within, true, "two rules cannot list the same traffic");
      }
    }
  }

  private void findListeningPort() {
    List<Input> balancers = resource.pointersTo(Words.LOAD_BALANCERS::contains);
    if (!balancers.isEmpty()) {
      for (Input port : resource.leavesWhere(i -> i.term.is(Words.LISTENING_PORTS))) {
        claims.add(
            port,
            resource.scopesAnd(balancers),
            true,
            "a load balancer has one listener on each port");
      }
    }
  }

  private void findPublishedPort() {
    for (Input port : resource.leaves()) {
      if (port.numeric() && port.block.endsIn("port") && port.term.hasAny(Words.PUBLISHED_PORTS)) {
        claims.add(port, resource.scopes(), true, "a host publishes each port once");
      }
    }
  }

  /** Many rules can forward from one address, each from its own port. */
  private void findForwardedPort() {
    List<Input> listening = resource.leavesWhere(i -> !i.term.hasAny(Words.NOT_LISTENING_SIDE));
    List<Input> ports = listening.stream().filter(i -> i.term.hasAny(Words.PORT_PARTS)).toList();
    if (!resource.noun.hasAny(Words.PORT_FORWARDS) || ports.isEmpty()) {
      return;
    }
    List<Input> within = resource.scopesAnd(ports);
    // Another load balancer or gateway has other addresses.
    within.addAll(listening.stream().filter(Input::isRequiredReference).toList());
    for (Input address : listening) {
      if (address.thing().endsIn(Words.PLAIN_ADDRESSES)) {
        claims.add(address, within, true, "a port of an address is forwarded once");
      }
    }
  }

  private void findPoolMember() {
    List<Input> pools = resource.pointersTo(Words.BACKEND_POOLS::contains);
    List<Input> ports = resource.leavesWhere(i -> i.term.endsIn("port"));
    if (pools.isEmpty() || ports.isEmpty()) {
      return;
    }
    List<Input> within = resource.scopesAnd(pools);
    within.addAll(ports);
    for (Input address :
        resource.leavesWhere(i -> i.required() && i.term.endsIn(Words.PLAIN_ADDRESSES))) {
      claims.add(address, within, true, "a pool lists each address and port once");
    }
  }

  /** An optional position is a weak guess, as it has a default that many rules then share. */
  private void findPosition() {
    List<Input> within =
        resource.where(i -> i.role == InputRole.SCOPE || i.isRequiredReference() || isDirection(i));
    for (Input position : resource.leavesWhere(i -> i.term.is(Words.POSITIONS))) {
      claims.add(position, within, position.required(), "a list of rules has one at each position");
    }
  }
}
