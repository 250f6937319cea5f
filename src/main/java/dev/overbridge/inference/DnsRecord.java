package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import org.jspecify.annotations.Nullable;

/** A DNS record. Its type is no key, because a CNAME cannot share its name with another type. */
final class DnsRecord implements IdentityRule {
  static boolean matches(ResourceOutline resource) {
    String noun = resource.noun.joined();
    return (noun.endsWith("record") || noun.endsWith("recordset") || noun.endsWith("rrset"))
        && resource.has(DnsRecord::isType)
        && resource.has(DnsRecord::isZone)
        && resource.where(i -> isZone(i) || i.role == InputRole.OWN_NAME).size() > 1;
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!matches(resource)) {
      return null;
    }
    return IdentityRule.keyedBy(
        resource.where(i -> !isType(i) && (isZone(i) || i.mayIdentify())),
        Outcome.DUPLICATE,
        true,
        "its kind, a DNS record, where a CNAME cannot share a name with another type");
  }

  private static boolean isType(Input input) {
    return input.name.equals("type");
  }

  private static boolean isZone(Input input) {
    return input.term.stem().endsIn(Words.DNS_ZONES);
  }
}
