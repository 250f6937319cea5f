package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import java.util.List;

/** The ends of a link that take only one such link: each alone, or the two as a pair. */
final class LinkClaims {
  private static final String PAIR = "two ends take one such link";

  private LinkClaims() {}

  static void find(ResourceOutline resource, Claims claims) {
    if (Link.tiesTwo(resource.noun)) {
      for (Input end :
          resource.leavesWhere(i -> !i.namesItself() && takesOneLink(i.thing(), resource.noun))) {
        claims.add(end, resource.scopes(), true, "that end takes one such link at a time");
      }
      findNamedPair(resource, claims);
    }
    findPair(resource, claims);
  }

  /** A subnet has one route table. A network has one internet gateway, which serves no other. */
  private static boolean takesOneLink(Term end, Term noun) {
    boolean controlled =
        end.endsIn(Words.CONTROLLED_ENDS)
            && Words.NETWORK_CONTROLS.anyPhrase(noun::hasPhrase)
            && !Words.NETWORK_CONTROLS.anyPhrase(end::hasPhrase);
    boolean dedicated =
        (end.endsIn(Words.NETWORKS) || end.endsIn(Words.SUBNETS) || end.endsIn("gateway"))
            && Words.DEDICATED_GATEWAYS.anyPhrase(Link.whatIsTied(noun)::hasPhrase);
    return controlled || dedicated;
  }

  /** Giving a link another name does not make room for a second one between the same ends. */
  private static void findNamedPair(ResourceOutline resource, Claims claims) {
    List<Input> ends = resource.leavesWhere(Input::isRequiredReference);
    if (Link.matches(resource)
        && resource.has(input -> input.name.equals("name"))
        && ends.stream().filter(Input::isPointer).count() > 1) {
      List<Input> within = resource.where(i -> i.mayIdentify() && !i.name.equals("name"));
      claims.add(ends, within, Agreement.EQUAL, true, PAIR);
    }
  }

  private static void findPair(ResourceOutline resource, Claims claims) {
    Term noun = resource.noun;
    boolean peering = noun.endsIn("peering") || noun.endsWith("peeringconnection");
    boolean mount = noun.endsWith("mounttarget");
    if (!peering && !mount && !Link.tiesTwo(noun)) {
      return;
    }
    List<Input> ends =
        resource.leavesWhere(
            i -> i.required() && (mount ? i.isPointer() : isPeeringEnd(i.thing(), noun)));
    if (ends.size() > 1 || (peering && ends.stream().anyMatch(Input::many))) {
      // An input such as peerRegion, beside peerVpcId, only says where that end is.
      List<String> prefixes = ends.stream().map(end -> end.term.first()).toList();
      List<Input> places = resource.leavesWhere(i -> prefixes.contains(i.term.first()));
      claims.add(ends, resource.scopesAnd(places), Agreement.EQUAL, true, PAIR);
    }
  }

  private static boolean isPeeringEnd(Term end, Term noun) {
    return end.endsIn(Words.PEERING_ENDS) || (end.endsIn("zone") && noun.has("zone"));
  }
}
