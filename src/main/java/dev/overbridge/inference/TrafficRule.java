package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import org.jspecify.annotations.Nullable;

/** A nameless rule or route for network traffic. Every input but a remark makes it distinct. */
final class TrafficRule implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    return resource.noun.endsIn(Words.TRAFFIC_RULES)
        && !resource.hasOwnName()
        && resource.has(i -> i.fixed() && i.term.hasAny(Words.TRAFFIC));
  }

  static boolean isKey(Input input) {
    return input.fixed() && !input.term.endsIn(Words.RULE_REMARKS);
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!matches(resource)) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(TrafficRule::isKey),
        Outcome.DUPLICATE,
        true,
        "its kind, a traffic rule, which a description does not make distinct");
  }
}
