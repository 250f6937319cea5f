package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A grant or a membership: one for each holder and target, whatever it allows. */
final class Access implements Clue {
  private static final Set<String> GRANTS = Set.of("grant", "privilege");
  private static final Set<String> MEMBERSHIPS =
      Set.of(
          "access",
          "assignment",
          "binding",
          "collaborator",
          "entitlement",
          "member",
          "membership",
          "permission");
  private static final Set<String> HOLDERS =
      Set.of("group", "login", "member", "principal", "team", "user", "username");
  private static final Set<String> USERS = Set.of("login", "user", "username");
  private static final Set<String> RIGHTS = Set.of("level", "permission", "privilege");
  static final Set<String> ABOUT_IT =
      Set.of("annotation", "label", "metadata", "tag", "timeout", "trigger");

  /** Returns whether its own name says that it is one. */
  static boolean isOne(ResourceOutline subject) {
    Term noun = subject.noun();
    return (isGrant(noun) || MEMBERSHIPS.contains(noun.last())) && !hasName(subject);
  }

  /** An AclToken is a token, and a NetworkAclRule is a rule for traffic. */
  static boolean isGrant(Term noun) {
    return noun.hasAny(GRANTS) || noun.last().equals("acl");
  }

  /** Returns whether its name says that a holder has one, whatever its rank. */
  static boolean isMembership(ResourceOutline subject) {
    return Set.of("collaborator", "member", "membership").contains(subject.noun().last());
  }

  /** In a GrantView, or beside a member and a role, a name is that of what is given. */
  private static boolean hasName(ResourceOutline subject) {
    boolean bindsRole =
        subject.has(i -> i.required() && i.name().equals("role"))
            && subject.has(i -> i.required() && i.term().joined().equals("member"));
    boolean grantsIt = subject.noun().words().indexOf("grant") == 0;
    return !bindsRole
        && subject.has(
            i ->
                i.role() == InputRole.OWN_NAME
                    && i.term().last().equals("name")
                    && (!grantsIt || i.name().equals("name")));
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    Term noun = subject.noun();
    if (!isOne(subject) && (!grantsRights(subject) || hasName(subject))) {
      return null;
    }
    List<InputOutline> imported = id.isNatural() ? Imported.keys(subject, id) : List.of();
    List<InputOutline> keys =
        subject.where(
            i ->
                imported.contains(i)
                    || isCondition(i)
                    || (noun.hasAny(GRANTS) && isRank(i))
                    || isAnotherTarget(i, imported)
                    || (id.isNatural()
                        ? i.role() == InputRole.REFERENCE && i.fixed()
                        : i.mayIdentify() && !isMembersRole(i, subject)));
    if (keys.isEmpty()) {
      return null;
    }
    List<InputOutline> sets =
        subject.where(
            i ->
                i.form() == InputOutline.Form.LIST
                    && i.fixed()
                    && !id.isNatural()
                    && !RIGHTS.contains(i.term().last())
                    && !ABOUT_IT.contains(i.term().last()));
    // A server that gives each grant an id keeps it as a row, and may keep a second one too.
    return new Identity(
        Clues.paths(keys),
        Clues.paths(sets),
        id.serverMade() ? Outcome.DUPLICATE : Outcome.LOSS,
        !id.serverMade() || (hasRank(subject) && !isGrant(noun)),
        id.isNatural() ? Imported.EVIDENCE : "its kind, a grant or membership");
  }

  private static boolean grantsRights(ResourceOutline subject) {
    return subject.has(i -> i.required() && HOLDERS.contains(i.term().stem().last()))
        && (hasRank(subject) || subject.has(i -> isMembersRole(i, subject)));
  }

  private static boolean hasRank(ResourceOutline subject) {
    return subject.has(Access::isRank);
  }

  /** A member has one of these, but a holder has a grant for each. */
  private static boolean isRank(InputOutline input) {
    return input.form() == InputOutline.Form.SCALAR && RIGHTS.contains(input.term().last());
  }

  /**
   * A member has one role, but the holder of a grant can have many. A role that may be left out is
   * of the first kind. So is that of a user, where a policy binds a "member" of any sort.
   */
  private static boolean isMembersRole(InputOutline input, ResourceOutline subject) {
    Term noun = subject.noun();
    if (!input.name().equals("role") || noun.words().contains("role") || isGrant(noun)) {
      return false;
    }
    boolean ofUser = subject.has(i -> i.required() && USERS.contains(i.term().stem().last()));
    return noun.last().equals("membership")
        || (ofUser && (noun.last().equals("member") || !input.required()));
  }

  /** Documentation shows a few of the kinds of target, as onTable and onView beside onSchema. */
  private static boolean isAnotherTarget(InputOutline input, List<InputOutline> shown) {
    List<String> words = input.term().words();
    return input.fixed()
        && !input.required()
        && words.size() > 1
        && shown.stream().filter(key -> key.term().words().indexOf(words.get(0)) == 0).count() > 1;
  }

  /** Grants under different conditions stand side by side. */
  private static boolean isCondition(InputOutline input) {
    return input.term().last().equals("condition") && input.fixed();
  }
}
