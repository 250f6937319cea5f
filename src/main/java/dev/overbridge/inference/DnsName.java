package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A DNS record. Its type is no key, because a CNAME cannot share its name with another type. */
final class DnsName implements Clue {
  private static final Set<String> ZONES = Set.of("domain", "zone");

  private static final Set<String> NAMES = Set.of("hostname", "ownername", "subdomain");

  static boolean isOne(ResourceOutline subject) {
    String noun = subject.noun().joined();
    return (noun.endsWith("record") || noun.endsWith("recordset") || noun.endsWith("rrset"))
        && subject.has(DnsName::isType)
        && subject.has(DnsName::isZone)
        && subject.where(i -> isZone(i) || isName(i)).size() > 1;
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    if (!isOne(subject)) {
      return null;
    }
    List<InputOutline> keys =
        subject.where(i -> !isType(i) && (isZone(i) || isName(i) || i.mayIdentify()));
    return Clues.identity(
        keys,
        Outcome.DUPLICATE,
        true,
        "its kind, a DNS record, where a CNAME cannot share a name with another type");
  }

  private static boolean isType(InputOutline input) {
    return input.name().equals("type") || input.name().equals("recordType");
  }

  private static boolean isName(InputOutline input) {
    return input.role() == InputRole.OWN_NAME || NAMES.contains(input.term().joined());
  }

  private static boolean isZone(InputOutline input) {
    return ZONES.contains(input.term().stem().last());
  }
}
