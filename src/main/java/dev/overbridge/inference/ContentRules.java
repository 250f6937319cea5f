package dev.overbridge.inference;

import dev.overbridge.inference.Input.Form;
import java.util.List;

/**
 * Infers what an object holds. Deleting first is advised only for one that holds nothing but its
 * inputs, so any sign of data wins, and the resource's own name must show that it holds nothing.
 */
final class ContentRules {
  private ContentRules() {}

  static Contents contents(ResourceOutline resource) {
    List<Input> guards = resource.where(ContentRules::guardsDeletion);
    if (!guards.isEmpty() && !onlyCarriesTraffic(resource, guards)) {
      return new Contents(
          Holds.DATA, "its input " + guards.get(0).name + ", which guards deletion");
    }
    for (String store : Words.STORES.entries()) {
      if (resource.noun.endsWith(store) && !onlyRefersTo(store, resource)) {
        return new Contents(Holds.DATA, "its kind, a " + store);
      }
    }
    return holdsOnlyInputs(resource) && !resource.noun.hasAny(Words.PREPOSITIONS)
        ? new Contents(Holds.ONLY_INPUTS, "its kind")
        : Contents.UNKNOWN;
  }

  private static boolean guardsDeletion(Input input) {
    Term name = input.term;
    return (name.hasAny(Words.DELETIONS) && name.hasAny(Words.PRECAUTIONS))
        || Words.LAST_COPIES.anyPhrase(phrase -> name.words().containsAll(phrase.words()));
  }

  /** The forceDestroy of a router's interface only takes away the routes through it. */
  private static boolean onlyCarriesTraffic(ResourceOutline resource, List<Input> guards) {
    return resource.noun.endsIn(Words.CONDUITS)
        && !resource.noun.hasAny(Words.STORES)
        && guards.stream().allMatch(guard -> guard.term.has("force"));
  }

  /** A TeamProject with a projectId ties a project to a team, and is no project itself. */
  private static boolean onlyRefersTo(String store, ResourceOutline resource) {
    return !resource.noun.is(store)
        && resource.has(i -> i.required() && !i.term.isName() && i.term.stem().endsIn(store));
  }

  private static boolean holdsOnlyInputs(ResourceOutline resource) {
    return GrantOrMembership.matches(resource)
        || Link.matches(resource)
        || Setting.onlySetsValues(resource)
        || DnsRecord.matches(resource)
        || TrafficRule.matches(resource)
        || PublicKey.matches(resource)
        || (StoredValue.matches(resource) && holdsOneGivenValue(resource));
  }

  /** A secret that takes no value is a container for versions that are written elsewhere. */
  private static boolean holdsOneGivenValue(ResourceOutline resource) {
    return resource.outputs().stream().noneMatch(output -> output.stem().endsIn("version"))
        && resource.has(i -> i.form != Form.FLAG && i.term.endsIn(Words.VALUES));
  }
}
