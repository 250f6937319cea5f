package dev.overbridge.inference;

import dev.overbridge.identity.Claim.Agreement;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Inputs that a server keeps unique beside the id, going by their descriptions or their names. */
final class UniqueKeyClaims {
  private static final Pattern MUST_BE_UNIQUE =
      Pattern.compile(
          "\\b(?:must|has to|have to|needs? to|should) (?:always |also )?be (?:an? )?(?:\\w+ly )?unique\\b"
              + "|\\bunique\\)? \\(?(?:within|per|across|among|in the|in your|in an?)\\b"
              + "|\\b(?:cannot|must not|can't) (?:be duplicated|be repeated|already (?:exist|be in use))"
              + "|\\bduplicates? (?:\\w+ )?(?:is|are) not (?:allowed|permitted)");
  private static final Pattern CALLED_UNIQUE = Pattern.compile("(?<!non-)\\bunique(?:ly)?\\b");
  private static final Pattern NOT_UNIQUE =
      Pattern.compile("(?:\\bnot|n't|\\bnon)[ -](?:\\w+ ){0,3}unique");
  private static final Pattern GLOBALLY_UNIQUE =
      Pattern.compile("\\bglobally[ -]unique|\\bunique globally|\\bunique across all\\b");
  private static final String ONE_SITE = "a host name leads to one site";

  private final ResourceOutline resource;
  private final Claims claims;

  /** The inputs that say where a key has to be unique. */
  private final List<Input> containers;

  private UniqueKeyClaims(ResourceOutline resource, Claims claims) {
    this.resource = resource;
    this.claims = claims;
    containers =
        resource.where(
            i ->
                i.namesItself()
                    ? i.name.equals("path") && i.required()
                    : i.role == InputRole.SCOPE || NamedObject.isContainer(i, resource));
  }

  static void find(ResourceOutline resource, Claims claims) {
    UniqueKeyClaims search = new UniqueKeyClaims(resource, claims);
    search.findByDescription();
    ImportId id = resource.importId();
    for (Input input : resource.leavesWhere(i -> !i.numeric())) {
      search.findByName(input);
      // As an identity this name is a weak guess, but once a program sets it, it is taken.
      if (id.isMadeOfInputs() && id.inputs().contains(input) && input.isGeneratedName()) {
        claims.add(
            input, ImportedByInputs.keys(resource, id), true, "that is part of the object's id");
      }
    }
  }

  private void findByDescription() {
    String evidence = "its description calls it unique";
    List<Input> unique = resource.leavesWhere(this::isCalledUnique);
    List<Input> combined = unique.stream().filter(i -> text(i).contains("combination of")).toList();
    if (combined.size() > 1) {
      claims.add(combined, containers, Agreement.EQUAL, true, evidence);
    }
    for (Input input : unique) {
      if (!combined.contains(input)) {
        boolean global = GLOBALLY_UNIQUE.matcher(text(input)).find();
        claims.add(input, global ? List.of() : containers, true, evidence);
      }
    }
  }

  private static String text(Input input) {
    return input.description().toLowerCase(Locale.ROOT);
  }

  /** "The unique id of the team" is said of the team, and a list's may be said of its elements. */
  private boolean isCalledUnique(Input input) {
    boolean own = input.namesItself() || input.term.is(Words.TITLES);
    if (input.many() || input.term.endsIn("prefix") || (!own && namesAnother(input))) {
      return false;
    }
    String text = text(input);
    // Few descriptions have any of these words, and looking for them is far quicker than a pattern.
    boolean worthMatching =
        text.contains("unique")
            || text.contains("duplicate")
            || text.contains("repeated")
            || text.contains("already");
    return worthMatching
        && (MUST_BE_UNIQUE.matcher(text).find()
            || (own
                && !input.isPointer()
                && !isParentsPath(input)
                && CALLED_UNIQUE.matcher(text).find()))
        && !NOT_UNIQUE.matcher(text).find();
  }

  /** If the object has another name, a path that is called unique in passing is its parent's. */
  private boolean isParentsPath(Input input) {
    return input.term.is("path")
        && resource.leavesWhere(i -> i.namesItself() && i.required()).size() > 1;
  }

  private static boolean namesAnother(Input input) {
    return input.role == InputRole.SCOPE
        || (input.role == InputRole.REFERENCE && (input.term.isId() || input.required()));
  }

  private void findByName(Input input) {
    Term noun = resource.noun;
    Term term = input.term;
    if (Words.HANDLES.contains(String.join(" ", term.words()))) {
      claims.add(input, containers, true, "it becomes part of a host name or a sign-in");
    } else if (term.stem().is(Words.HOST_NAMES)
        && !input.isPointer()
        && Link.whatIsTied(noun).endsIn(Words.HOST_NAMES)
        && noun.words().size() > 1) {
      // A plain domain may instead be a zone, or one that mail or sign-ins are allowed from.
      claims.add(input, resource.scopes(), noun.has("custom") || term.is("hostname"), ONE_SITE);
    } else if (noun.endsIn(Words.PEOPLE) && term.is(Words.SIGN_INS)) {
      // If there is a login too, an email address is often only where mail goes.
      boolean signsIn =
          term.is(Words.LOGINS) || resource.leavesWhere(i -> i.term.is(Words.LOGINS)).isEmpty();
      claims.add(
          input, containers, signsIn && input.required(), "no two accounts have one sign-in");
    } else if (term.is("slug")) {
      claims.add(input, containers, true, "a slug stands for one object in an address");
    } else if (isChosenId(input)) {
      claims.add(input, containers, true, "that is the object's own id");
    } else if (input.many() && term.is("alias") && noun.endsIn(Words.CONTENT_NETWORKS)) {
      claims.add(input, List.of(), true, ONE_SITE);
    }
  }

  /** An id that a program may choose. One with no description is the server's own. */
  private boolean isChosenId(Input input) {
    return input.role == InputRole.OWN_ID
        && input.fixed()
        && !input.required()
        && (input.term.endsIn("identifier")
            || (!input.description().isBlank() && resource.importSection().mentions(input.term)));
  }
}
