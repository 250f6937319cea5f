package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ends of a link that take only one such link: each alone, or the two as a pair. */
final class LinkEnds {
  private static final Set<String> JUNCTIONS = Set.of("gateway", "hub", "router");
  private static final Set<String> PLACES =
      Set.of("account", "owner", "project", "subscription", "tenant");
  private static final Set<String> GOVERNED =
      Set.of("attachment", "gateway", "interface", "resource");

  /** A network, or a part of one, is under one of each of these. */
  private static final List<Term> GOVERNORS =
      Term.all(
          "route table",
          "routing table",
          "network acl",
          "web acl",
          "dhcp option",
          "nat gateway",
          "public gateway",
          "network security group");

  /** One of these serves one network, which has no second one. */
  private static final List<Term> DEDICATED = Term.all("internet gateway", "vpn gateway");

  /** A machine is in one of each of these. */
  private static final List<Term> GROUPINGS =
      Term.all(
          "placement group",
          "deployment set",
          "availability set",
          "instance profile",
          "scaling group");

  private static final String PAIR = "two ends take one such link";
  private static final String TIED_ONCE =
      "(?:can|may) (?:only be|be only|be|only) (?:attached|assigned|associated|bound|linked|used|belong)"
          + " (?:to|with|by) (?:only |at most |exactly )?(?:one|a single)\\b(?! or more| of)";
  private static final Pattern THING_TIED_ONCE =
      Pattern.compile("(?i)\\b(?:an?|each|every|one) ((?:\\w+ ){1,3})" + TIED_ONCE);

  private LinkEnds() {}

  static void find(ClaimClues claimant) {
    if (Link.tiesTwo(claimant.noun)) {
      findSingleEnds(claimant);
      findNamedPair(claimant);
    }
    findPair(claimant);
    findDescribed(claimant);
  }

  private static void findSingleEnds(ClaimClues claimant) {
    List<Field> ends = claimant.top(field -> !claimant.isOwn(field) || field.isPointer());
    for (Field end : ends) {
      String kind = end.thing().last();
      boolean network = ClaimClues.NETWORKS.contains(kind) || ClaimClues.SUBNETS.contains(kind);
      boolean single =
          (namesAny(claimant.noun, GOVERNORS)
                  && (network || GOVERNED.contains(kind))
                  && !namesAny(end.thing(), GOVERNORS))
              || (namesAny(Link.whatIsTied(claimant.noun), DEDICATED)
                  && (network || kind.equals("gateway")))
              || (ClaimClues.MACHINES.contains(kind)
                  && ends.stream().anyMatch(other -> namesAny(other.thing(), GROUPINGS)));
      // Beside a subnet, its network only says where the subnet is.
      boolean container =
          ClaimClues.NETWORKS.contains(kind) && !claimant.pointersTo(ClaimClues.SUBNETS).isEmpty();
      if (single && !container) {
        claimant.claim(end, claimant.scopes(), true, "that end takes one such link at a time");
      }
    }
  }

  private static boolean namesAny(Term name, List<Term> kinds) {
    return kinds.stream().anyMatch(name::contains);
  }

  /** A link's name does not make room for a second one between the same ends. */
  private static void findNamedPair(ClaimClues claimant) {
    List<Field> ends = claimant.top(claimant::isParent);
    List<InputOutline> rest =
        claimant.subject.where(i -> i.mayIdentify() && !i.name().equals("name"));
    if (Link.isOne(claimant.subject)
        && ends.stream().filter(Field::isPointer).count() > 1
        && claimant.subject.has(input -> input.name().equals("name"))) {
      claimant.claim(ends, Clues.paths(rest), Agreement.EQUAL, true, PAIR);
    }
  }

  private static void findPair(ClaimClues claimant) {
    Term noun = claimant.noun;
    boolean peering = noun.last().equals("peering") || noun.endsWith(Term.of("peering connection"));
    boolean mount = noun.endsWith(Term.of("mount target"));
    if (!peering && !mount && !Link.tiesTwo(noun)) {
      return;
    }
    List<Field> ends =
        claimant.top(
            field -> {
              String kind = field.thing().last();
              return claimant.isRequired(field)
                  && (mount
                      ? field.isPointer()
                      : ClaimClues.NETWORKS.contains(kind)
                          || JUNCTIONS.contains(kind)
                          || (kind.equals("zone") && noun.words().contains(kind)));
            });
    if (ends.size() > 1 || (peering && ends.stream().anyMatch(Field::many))) {
      // Inputs such as peerRegion beside peerVpcId only say where an end is.
      List<String> firsts = ends.stream().map(end -> end.term().words().get(0)).toList();
      List<Field> places =
          claimant.top(
              f ->
                  (!f.term().isEmpty() && firsts.contains(f.term().words().get(0)))
                      || (f.isPointer() && PLACES.contains(f.thing().last())));
      claimant.claim(ends, claimant.scopesAnd(places), Agreement.EQUAL, true, PAIR);
    }
  }

  private static void findDescribed(ClaimClues claimant) {
    String evidence = "its documentation ties it to one object at a time";
    Matcher sentence = THING_TIED_ONCE.matcher(claimant.subject.introduction());
    Term described = Term.of(sentence.find() ? sentence.group(1) : "");
    for (Field field : claimant.top(field -> !claimant.isOwn(field))) {
      Matcher own = THING_TIED_ONCE.matcher(field.description());
      Term thing = own.find() ? Term.of(own.group(1)) : described;
      if (!thing.isEmpty() && thing.last().equals(field.thing().last())) {
        claimant.claim(field, claimant.scopes(), true, evidence);
      }
    }
  }
}
