package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Inputs that a server keeps unique beside the id, whatever they are called. */
final class UniqueKeys {
  private static final Pattern REQUIRED =
      Pattern.compile(
          "(?i)\\b(?:must|has to|have to|needs? to|should) (?:always |also )?be (?:an? )?(?:\\w+ly )?unique\\b"
              + "|\\bunique\\)? \\(?(?:within|per|across|among|in the|in your|in an?)\\b"
              + "|\\b(?:cannot|must not|can't) (?:be duplicated|be repeated|already (?:exist|be in use))"
              + "|\\bduplicates? (?:\\w+ )?(?:is|are) not (?:allowed|permitted)");
  private static final Pattern CALLED_UNIQUE = Pattern.compile("(?i)(?<!non-)\\bunique(?:ly)?\\b");
  private static final Pattern CHOSEN =
      Pattern.compile("(?i)^an? unique,? (?:name|key|string|identifier)\\b");
  private static final Pattern DENIED =
      Pattern.compile("(?i)(?:\\bnot|n't|\\bnon)[ -](?:\\w+ ){0,3}unique");
  private static final Pattern GLOBAL =
      Pattern.compile("(?i)\\bglobally[ -]unique|\\bunique globally|\\bunique across all\\b");
  private static final Pattern OF_ANOTHER = Pattern.compile("(?i)^(?:the )?(?:name|id) of\\b");
  private static final Pattern COMBINED = Pattern.compile("(?i)\\bcombination of\\b");

  private static final Set<String> TITLES = Set.of("displayname", "friendlyname", "label", "title");

  /** These become part of a host name or a sign-in, so no two objects can share one. */
  private static final List<Term> HANDLES =
      Term.all(
          "subdomain",
          "cname prefix",
          "dns label",
          "domain prefix",
          "domain name label",
          "custom domain",
          "custom domain name",
          "custom hostname",
          "user principal name");

  private static final Set<String> HOSTS = Set.of("domain", "fqdn", "hostname");
  private static final Set<String> PEOPLE = Set.of("account", "invitation", "invite", "user");
  private static final Set<String> LOGINS = Set.of("login", "userid", "username");
  private static final Set<String> SIGN_INS = Set.of("email", "emailaddress", "login", "username");

  private UniqueKeys() {}

  static void find(ClaimClues claimant) {
    ImportId id = ImportId.of(claimant.subject);
    List<PropertyPath> containers =
        Clues.paths(
            claimant.subject.where(
                input ->
                    (input.role() == InputRole.OWN_NAME || input.role() == InputRole.OWN_ID)
                        ? (input.name().equals("path") && input.required())
                        : (input.role() == InputRole.SCOPE
                            || Named.isContainer(input, claimant.subject, id))));
    findDescribed(claimant, containers);
    for (Field field : claimant.top(Field::text)) {
      findSpelled(field, claimant, containers);
      if (id.isNatural() && claimant.is(field, i -> id.inputs().contains(i) && isOptionalName(i))) {
        List<InputOutline> keys = Imported.keys(claimant.subject, id);
        claimant.claim(field, Clues.paths(keys), true, "that is part of the object's id");
      }
    }
  }

  /** As identity this is a guess, since it is made up afresh unless the program sets it. */
  private static boolean isOptionalName(InputOutline input) {
    return input.role() == InputRole.OWN_NAME && input.filledIn() && !input.name().equals("name");
  }

  private static void findDescribed(ClaimClues claimant, List<PropertyPath> containers) {
    String evidence = "its description calls it unique";
    List<Field> unique = claimant.top(field -> isCalledUnique(field, claimant));
    List<Field> combined =
        unique.stream().filter(field -> COMBINED.matcher(field.description()).find()).toList();
    if (combined.size() > 1) {
      claimant.claim(combined, containers, Agreement.EQUAL, true, evidence);
    }
    for (Field field : unique) {
      if (!combined.contains(field)) {
        boolean global = GLOBAL.matcher(field.description()).find();
        claimant.claim(field, global ? List.of() : containers, true, evidence);
      }
    }
  }

  /** "The unique id of the team" is said of the team, and a list's may be said of its elements. */
  private static boolean isCalledUnique(Field field, ClaimClues claimant) {
    String text = field.description();
    boolean own = claimant.isOwn(field) || TITLES.contains(field.term().joined());
    return !field.many()
        && !field.term().last().equals("prefix")
        && !field.term().words().contains("unique")
        && (own
            || !(claimant.is(field, UniqueKeys::namesAnother) || OF_ANOTHER.matcher(text).find()))
        && (REQUIRED.matcher(text).find()
            || (mayBeAName(field, claimant) && CHOSEN.matcher(text).find())
            || (own
                && !field.isPointer()
                && !hasOtherName(field, claimant)
                && CALLED_UNIQUE.matcher(text).find()))
        && !DENIED.matcher(text).find();
  }

  /** Where each create makes a new revision, the name is that of the whole series. */
  private static boolean mayBeAName(Field field, ClaimClues claimant) {
    return !field.isPointer()
        && !claimant.is(field, input -> input.role() == InputRole.CONTENT)
        && !claimant.subject.hasOutput(Term.of("revision"));
  }

  /** Beside another name, a path that is called unique in passing is a parent's. */
  private static boolean hasOtherName(Field field, ClaimClues claimant) {
    return field.term().joined().equals("path")
        && claimant.top(other -> claimant.isOwn(other) && claimant.isRequired(other)).size() > 1;
  }

  private static boolean namesAnother(InputOutline input) {
    return input.role() == InputRole.SCOPE
        || (input.role() == InputRole.REFERENCE && (input.term().isId() || input.required()));
  }

  private static void findSpelled(Field field, ClaimClues claimant, List<PropertyPath> containers) {
    Term noun = claimant.noun;
    Term term = field.term();
    if (HANDLES.stream().anyMatch(handle -> handle.words().equals(term.words()))
        && !DnsName.isOne(claimant.subject)) {
      claimant.claim(field, containers, true, "it becomes part of a host name or a sign-in");
    } else if (HOSTS.contains(Link.whatIsTied(noun).last())
        && !field.isPointer()
        && (HOSTS.contains(term.stem().joined()) || HOSTS.contains(term.joined()))
        && (noun.words().size() > 1 || term.joined().equals("hostname"))) {
      // A plain domain may instead be a zone, or one that mail or sign-ins are allowed from.
      boolean served = noun.words().contains("custom") || term.joined().equals("hostname");
      claimant.claim(field, claimant.scopes(), served, "a host name leads to one site");
    } else if (PEOPLE.contains(noun.last()) && SIGN_INS.contains(term.joined())) {
      // Beside a login, an address is often only where mail goes.
      boolean signsIn =
          LOGINS.contains(term.joined())
              || claimant.top(f -> LOGINS.contains(f.term().joined())).isEmpty();
      claimant.claim(
          field,
          containers,
          signsIn && claimant.isRequired(field),
          "no two accounts have one sign-in");
    } else if (term.joined().equals("slug")) {
      claimant.claim(field, containers, true, "a slug stands for one object in an address");
    } else if (isChosenId(field, claimant)) {
      claimant.claim(field, containers, true, "that is the object's own id");
    } else if (field.many() && isHostList(term, noun)) {
      claimant.claim(field, List.of(), true, "a host name leads to one site");
    }
  }

  /** An id that a program may choose. One with no description is the server's own. */
  private static boolean isChosenId(Field field, ClaimClues claimant) {
    return claimant.is(field, i -> i.role() == InputRole.OWN_ID && i.fixed() && !i.required())
        && (field.term().last().equals("identifier")
            || (!field.description().isBlank()
                && new ImportSection(claimant.subject.description()).mentions(field.term())));
  }

  private static boolean isHostList(Term term, Term noun) {
    return term.joined().equals("cname")
        || (term.joined().equals("alias") && Set.of("cdn", "distribution").contains(noun.last()));
  }
}
