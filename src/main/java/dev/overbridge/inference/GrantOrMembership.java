package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Input.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grant or a membership. There is one for each holder and target, whatever it allows. */
final class GrantOrMembership implements IdentityRule {
  /** Returns whether the resource's name says that it is one. */
  static boolean matches(ResourceOutline resource) {
    return (isGrant(resource.noun) || resource.noun.endsIn(Words.ACCESS_KINDS))
        && !hasOwnName(resource);
  }

  @Override
  public @Nullable Identity identity(ResourceOutline resource, ImportId id) {
    if (!matches(resource) && (!givesHolderARight(resource) || hasOwnName(resource))) {
      return null;
    }
    List<Input> imported = id.isMadeOfInputs() ? ImportedByInputs.keys(resource, id) : List.of();
    List<Input> keys =
        resource.where(
            i ->
                imported.contains(i)
                    || isCondition(i)
                    // A member has one rank, but a holder has a grant for each right.
                    || (resource.noun.hasAny(Words.GRANTS) && isRight(i))
                    || isAnotherTarget(i, imported)
                    || (id.isMadeOfInputs()
                        ? i.role == InputRole.REFERENCE && i.fixed()
                        : i.mayIdentify() && !isMembersRole(i, resource.noun)));
    if (keys.isEmpty()) {
      return null;
    }
    List<Input> targetLists =
        resource.where(
            i ->
                i.form == Form.LIST
                    && i.fixed()
                    && !id.isMadeOfInputs()
                    && !i.term.endsIn(Words.RIGHTS));
    // A server that gives each grant an id stores it as a record, and may well store a second one.
    return new Identity(
        Input.paths(keys),
        Input.paths(targetLists),
        id.serverMade() ? Outcome.DUPLICATE : Outcome.LOSS,
        !id.serverMade() || (resource.has(GrantOrMembership::isRight) && !isGrant(resource.noun)),
        id.isMadeOfInputs() ? ImportedByInputs.EVIDENCE : "its kind, a grant or membership");
  }

  /** "acl" must come last: an AclToken is a token, and a NetworkAclRule is a rule for traffic. */
  private static boolean isGrant(Term noun) {
    return noun.hasAny(Words.GRANTS) || noun.endsIn("acl");
  }

  /** The viewName of a GrantView names what is granted, and not the grant. */
  private static boolean hasOwnName(ResourceOutline resource) {
    boolean namesTarget = resource.noun.first().equals("grant");
    return resource.has(
        i ->
            i.role == InputRole.OWN_NAME
                && i.term.endsIn("name")
                && (!namesTarget || i.name.equals("name")));
  }

  private static boolean givesHolderARight(ResourceOutline resource) {
    return resource.has(i -> i.required() && i.term.stem().endsIn(Words.HOLDERS))
        && resource.has(GrantOrMembership::isRight);
  }

  private static boolean isRight(Input input) {
    return input.form == Form.SCALAR && input.term.endsIn(Words.RIGHTS);
  }

  /** A TeamMembership has one role at a time, but a RoleMembership exists for each role. */
  private static boolean isMembersRole(Input input, Term noun) {
    return input.name.equals("role")
        && noun.endsIn("membership")
        && !noun.has("role")
        && !isGrant(noun);
  }

  /** If the Import section shows the targets onTable and onView, then onSchema is a target too. */
  private static boolean isAnotherTarget(Input input, List<Input> shown) {
    return input.fixed()
        && !input.required()
        && input.term.words().size() > 1
        && shown.stream().filter(key -> key.term.first().equals(input.term.first())).count() > 1;
  }

  /** Two grants with different conditions can both exist. */
  private static boolean isCondition(Input input) {
    return input.term.endsIn("condition") && input.fixed();
  }
}
