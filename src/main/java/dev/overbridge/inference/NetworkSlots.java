package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The places in a network that take one object: a range, a destination, a port or a position. */
final class NetworkSlots {
  private static final List<Term> RANGES =
      Term.all(
          "cidr",
          "cidr block",
          "cidr range",
          "ip range",
          "ip block",
          "ipv4 range",
          "ipv6 range",
          "address range",
          "address prefix",
          "address space");
  private static final Set<String> BARE_RANGES =
      Set.of("ipv4", "ipv6", "prefix", "range", "subnet");
  private static final Set<String> OWN_RANGE =
      Set.of("block", "cidr", "ip", "ipv4", "ipv6", "master", "range", "reserved");
  private static final Set<String> CARVINGS = Set.of("cidr", "range", "reservation");
  private static final Set<String> DESTINATIONS = Set.of("dest", "destination", "dst");
  private static final Set<String> HOPS = Set.of("hop", "next", "nexthop", "target");
  private static final Set<String> COSTS = Set.of("distance", "metric", "priority", "weight");
  private static final Set<String> BALANCERS =
      Set.of("accelerator", "alb", "balancer", "clb", "elb", "lb", "loadbalancer", "nlb", "slb");
  private static final Set<String> FRONT_PORTS =
      Set.of(
          "port",
          "frontendport",
          "inboundport",
          "listenport",
          "listenerport",
          "loadbalancerport",
          "protocolport");
  private static final Set<String> PUBLISHED = Set.of("external", "host", "published");
  private static final Set<String> FORWARDS = Set.of("dnat", "forward", "forwarding");
  private static final Set<String> BEHIND =
      Set.of("backend", "fwd", "internal", "private", "source", "src", "target");
  private static final Set<String> POSITIONS =
      Set.of("precedence", "priority", "rulenumber", "ruleno", "sequence", "sequencenumber");
  private static final Set<String> DIRECTIONS = Set.of("direction", "egress", "ingress");
  private static final Pattern DISJOINT = Pattern.compile("(?i)(?:not|n't|\\bnon)[ -]overlap");

  private NetworkSlots() {}

  static void find(ClaimClues claimant) {
    Term noun = claimant.noun;
    if (noun.last().equals("route") || noun.endsWith(Term.of("route entry"))) {
      findDestination(claimant);
    } else if (TrafficRule.isOne(claimant.subject)) {
      findSharedEntries(claimant);
    }
    findRange(claimant);
    switch (noun.last()) {
      case "listener", "frontend", "service" -> findPort(claimant);
      case "member", "backend", "target" -> findEndpoint(claimant);
      case "rule", "entry" -> {
        findPosition(claimant);
        findForwardedPort(claimant);
      }
      case "container" -> findPublishedPort(claimant);
      case "forward", "forwarding" -> findForwardedPort(claimant);
      default -> {}
    }
  }

  private static boolean isRange(Field field) {
    return field.text() && RANGES.stream().anyMatch(field.term()::endsWith);
  }

  private static void findRange(ClaimClues claimant) {
    Term kind = Link.whatIsTied(claimant.noun);
    boolean subnet = ClaimClues.SUBNETS.contains(kind.last());
    boolean carved =
        subnet || CARVINGS.contains(kind.last()) || kind.endsWith(Term.of("cidr block"));
    List<Field> networks = new ArrayList<>(claimant.pointersTo(ClaimClues.NETWORKS));
    if (!subnet) {
      networks.addAll(claimant.pointersTo(ClaimClues.SUBNETS));
    }
    if (carved && networks.isEmpty()) {
      networks.addAll(claimant.pointersTo(Set.of("pool")));
    }
    // A network spans its zones. One that is named, with no id, may span regions too.
    boolean byId = networks.stream().anyMatch(Field::isPointer);
    List<PropertyPath> within = claimant.scopesAnd(networks);
    within.removeIf(
        path -> {
          String scope = Term.of(path.topLevel()).stem().last();
          return scope.equals("zone") || (!byId && scope.equals("region"));
        });
    for (Field field : claimant.top(Field::text)) {
      boolean range = isRange(field) || BARE_RANGES.contains(field.term().joined());
      boolean taken = carved || isSetAside(field, claimant);
      if (range
          && ((taken && !networks.isEmpty()) || DISJOINT.matcher(field.description()).find())) {
        claimant.claim(
            List.of(field),
            within,
            Agreement.OVERLAPPING,
            true,
            "the ranges in one network cannot overlap");
      }
    }
  }

  /** A cluster or a connector takes a range of its own, where a rule only mentions one. */
  private static boolean isSetAside(Field field, ClaimClues claimant) {
    return !field.many()
        && isRange(field)
        && HeldThings.mayHoldAddresses(claimant.noun)
        && claimant.top(other -> other.term().last().equals("protocol")).isEmpty()
        && OWN_RANGE.containsAll(field.term().words());
  }

  /** Outside a route table, several routes may lead to one destination and share its traffic. */
  private static void findDestination(ClaimClues claimant) {
    List<Field> tables = claimant.pointersTo(Set.of("table"));
    List<Field> within =
        new ArrayList<>(
            tables.isEmpty()
                ? claimant.top(
                    f -> claimant.isRequired(f) && f.isPointer() && !f.term().hasAny(HOPS))
                : tables);
    if (within.isEmpty()) {
      return;
    }
    within.addAll(claimant.top(field -> COSTS.contains(field.term().last())));
    for (Field field : claimant.top(field -> !field.term().hasAny(HOPS))) {
      Term term = field.term();
      if (isRange(field)
          || DESTINATIONS.contains(term.last())
          || (term.hasAny(DESTINATIONS) && term.words().contains("prefix"))) {
        claimant.claim(
            field,
            claimant.scopesAnd(within),
            !tables.isEmpty(),
            "a table has one route to each destination");
      }
    }
  }

  /** A rule with a list of ranges or groups is stored as one rule for each. */
  private static void findSharedEntries(ClaimClues claimant) {
    List<InputOutline> keys = TrafficRule.keys(claimant.subject);
    List<PropertyPath> within =
        Clues.paths(
            keys.stream()
                .filter(key -> key.form() == InputOutline.Form.SCALAR || isDirection(key))
                .toList());
    for (Field list : claimant.top(f -> f.many() && claimant.is(f, keys::contains))) {
      if (isRange(list) || list.isPointer() || list.term().hasAny(TrafficRule.PEERS)) {
        claimant.claim(list, within, true, "two rules cannot list the same traffic");
      }
    }
  }

  private static boolean isDirection(InputOutline input) {
    return DIRECTIONS.contains(input.term().last());
  }

  private static void findPort(ClaimClues claimant) {
    List<Field> balancers = claimant.pointersTo(BALANCERS);
    for (Field port : claimant.top(field -> FRONT_PORTS.contains(field.term().joined()))) {
      if (!balancers.isEmpty()) {
        claimant.claim(
            port,
            claimant.scopesAnd(balancers),
            true,
            "a load balancer has one listener on each port");
      }
    }
  }

  private static void findPublishedPort(ClaimClues claimant) {
    for (Field field : claimant.fields) {
      if (!field.text() && field.block().last().equals("port") && field.term().hasAny(PUBLISHED)) {
        claimant.claim(field, claimant.scopes(), true, "a host publishes each port once");
      }
    }
  }

  /** Many rules forward from one address, each from its own port. */
  private static void findForwardedPort(ClaimClues claimant) {
    List<Field> front = claimant.top(field -> !field.term().hasAny(BEHIND));
    List<Field> within =
        new ArrayList<>(
            front.stream().filter(f -> f.term().hasAny(Set.of("port", "protocol"))).toList());
    if (!claimant.noun.hasAny(FORWARDS) || within.isEmpty()) {
      return;
    }
    // Another load balancer or gateway has other addresses.
    within.addAll(front.stream().filter(claimant::isParent).toList());
    for (Field field : front) {
      if (Set.of("address", "ip").contains(field.thing().last())) {
        claimant.claim(
            field, claimant.scopesAnd(within), true, "a port of an address is forwarded once");
      }
    }
  }

  private static void findEndpoint(ClaimClues claimant) {
    List<Field> within = new ArrayList<>(claimant.pointersTo(Set.of("group", "pool")));
    List<Field> ports = claimant.top(field -> field.term().last().equals("port"));
    if (within.isEmpty() || ports.isEmpty()) {
      return;
    }
    within.addAll(ports);
    for (Field address : claimant.top(f -> Set.of("address", "ip").contains(f.term().last()))) {
      if (claimant.isRequired(address)) {
        claimant.claim(
            address, claimant.scopesAnd(within), true, "a pool lists each address and port once");
      }
    }
  }

  /** A position that may be left out has a default, which many rules then share. */
  private static void findPosition(ClaimClues claimant) {
    List<PropertyPath> within =
        Clues.paths(
            claimant.subject.where(
                input ->
                    input.role() == InputRole.SCOPE
                        || (input.role() == InputRole.REFERENCE && input.required())
                        || (input.term().last().equals("policy") && input.required())
                        || isDirection(input)));
    for (Field field : claimant.top(field -> POSITIONS.contains(field.term().joined()))) {
      claimant.claim(
          field, within, claimant.isRequired(field), "a list of rules has one at each position");
    }
  }
}
