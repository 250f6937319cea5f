package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A nameless rule or route for network traffic, which is told apart by all but its remarks. */
final class TrafficRule implements Clue {
  /** Words for the other party to the traffic. */
  static final Set<String> PEERS = Set.of("address", "destination", "group", "ip", "source");

  private static final Set<String> KINDS = Set.of("egress", "entry", "ingress", "route", "rule");
  private static final Set<String> TRAFFIC = Set.of("cidr", "ip", "port", "protocol");
  private static final Set<String> REMARKS = Set.of("comment", "description", "note", "tag");

  static boolean isOne(ResourceOutline subject) {
    return KINDS.contains(subject.noun().last())
        && !subject.has(i -> i.role() == InputRole.OWN_NAME)
        && subject.has(i -> i.fixed() && i.term().hasAny(TRAFFIC));
  }

  static List<InputOutline> keys(ResourceOutline subject) {
    return subject.where(i -> i.fixed() && !REMARKS.contains(i.term().last()));
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    if (!isOne(subject)) {
      return null;
    }
    return Clues.identity(
        keys(subject),
        Outcome.DUPLICATE,
        true,
        "its kind, a traffic rule, which a description does not make distinct");
  }
}
