package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An object of which an account or a parent has one, whatever it is called. */
final class Singleton implements Clue {
  private static final Set<String> ACCOUNTS =
      Set.of("account", "org", "organization", "region", "subscription", "tenant");

  /** An account has one of each of these. */
  private static final List<Term> TRAITS =
      Term.all("alias", "branding", "password policy", "subscription");

  private static final String WORDS = "((?:[\\w.`'\"-]+ ){0,6}?)";
  private static final Pattern ONE_PER =
      Pattern.compile(
          "(?i)\\b(?:only (?:have |be |create |define )?|at most |limited to |more than )(?:one|a single|1) "
              + WORDS
              + "(?:per|for each|(?:applied|attached) to (?:an?|each)) ((?:[\\w-]+ ?){1,3})");
  private static final Pattern SINGLETON = Pattern.compile("(?i)\\b(?:is an?|this) singleton\\b");
  private static final Set<String> ANYTHING =
      Set.of("allowed", "be", "can", "exist", "i", "is", "may", "of", "resource", "such", "these");

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    String text = subject.introduction();
    Outcome outcome = Setting.isOne(subject) ? Outcome.LOSS : Outcome.DUPLICATE;
    for (Matcher sentence = ONE_PER.matcher(text); sentence.find(); ) {
      Term parent = Term.of(sentence.group(2));
      List<InputOutline> parents = parents(subject, parent);
      // An import id that names the parent says the same, and tells more of the outcome.
      if (isAboutIt(Term.of(sentence.group(1)), subject)
          && (parents.isEmpty() ? parent.hasAny(ACCOUNTS) : !isImportedBy(parents, id))) {
        return identity(subject, parents, outcome, "its documentation, which allows only one");
      }
    }
    if (hasFixedId(subject, id)) {
      return identity(subject, List.of(), outcome, "its Import section, whose id is a fixed word");
    }
    if (subject.has(input -> input.required() && input.role() == InputRole.REFERENCE)) {
      return null;
    }
    if (SINGLETON.matcher(text).find()) {
      return identity(subject, List.of(), outcome, "its documentation, which allows only one");
    }
    List<String> words = subject.noun().words();
    for (Term trait : TRAITS) {
      int owner = words.size() - trait.words().size() - 1;
      if (owner >= 0 && subject.noun().endsWith(trait) && ACCOUNTS.contains(words.get(owner))) {
        return identity(subject, List.of(), outcome, "its kind, of which an account has one");
      }
    }
    return null;
  }

  /** A MailRelay that is imported as mail_relay, in the sentence and in the example alike. */
  private static boolean hasFixedId(ResourceOutline subject, ImportId id) {
    if (id.serverMade() || id.isNatural() || subject.has(i -> i.role() == InputRole.OWN_NAME)) {
      return false;
    }
    ImportSection section = new ImportSection(subject.description());
    List<Term> example = section.example();
    return example.size() == 1
        && subject.noun().endsWith(example.get(0))
        && section.sentence().contains(example.get(0));
  }

  private static boolean isImportedBy(List<InputOutline> parents, ImportId id) {
    return id.isNatural() && parents.containsAll(id.inputs());
  }

  /** "Only one default rule per list" says nothing of rules as such. */
  private static boolean isAboutIt(Term what, ResourceOutline subject) {
    Term noun = subject.noun();
    return what.contains(noun)
        ? !what.words().contains("default") || noun.words().contains("default")
        : what.words().stream().allMatch(w -> ANYTHING.contains(w) || noun.words().contains(w));
  }

  private static List<InputOutline> parents(ResourceOutline subject, Term parent) {
    return subject.where(
        input ->
            input.mayIdentify()
                && input.role() != InputRole.OWN_NAME
                && input.role() != InputRole.OWN_ID
                && parent.words().contains(input.term().stem().last()));
  }

  private static Identity identity(
      ResourceOutline subject, List<InputOutline> parents, Outcome outcome, String evidence) {
    List<InputOutline> keys =
        subject.where(i -> parents.contains(i) || (i.role() == InputRole.SCOPE && i.fixed()));
    return Clues.identity(keys, outcome, true, evidence);
  }
}
