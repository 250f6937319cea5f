package dev.overbridge.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Import section of a resource's documentation, which says what its id is made of. */
final class ImportSection {
  /** The id is explained first, and a bound keeps the patterns quick on any text. */
  private static final int MAX_LENGTH = 2_000;

  private static final int MAX_MARKED_UP_LENGTH = 10 * MAX_LENGTH;
  private static final int DIGITS_OF_AN_ID = 4;

  private static final Pattern HEADING = Pattern.compile("(?m)^#{2,3} Import[ \\t]*\\r?$");
  private static final Pattern TAG = Pattern.compile("</?(?:span|break|br)\\b[^>]*>");
  private static final Pattern LINK_TARGET = Pattern.compile("\\]\\([^)\\s]*\\)");
  private static final Pattern NAMES_THE_COMMAND = Pattern.compile("(?i)using `\\w+ import`");
  private static final Pattern RESOURCE_LABEL = Pattern.compile("(?<=\\w)\\.<name>");
  private static final Pattern REFUSAL =
      Pattern.compile(
          "(?i)\\b(?:not|cannot|no)\\b[^.\\n]{0,30}\\bimport|\\bimport[^.\\n]{0,30}\\bnot\\b");
  private static final Pattern REQUIRED_LIST =
      Pattern.compile("# Required\\s+((?:[*-] [^\\n]*\\n){1,20})");
  private static final Pattern LISTED = Pattern.compile("(?m)^[*-] `(\\w+)`");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{([A-Za-z][\\w-]*)\\}|<([A-Za-z][\\w -]{0,40})>|\\$([A-Z][A-Z_]+)");
  private static final Pattern QUOTED_FORMAT =
      Pattern.compile("`([A-Za-z][\\w-]*(?:[/:|,@][A-Za-z][\\w-]*){1,12})`");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?is)\\bimport.*?\\b(?:using|by|with|via)\\b(.*?)"
              + "(?:\\be\\.g|\\bfor example|\\bwhere\\b|\\.\\s|```|\\$ |\\n\\s*\\n|$)");
  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)\\([^)]*\\)|\\b(?:separated|delimited|joined) (?:by|with)\\b.*"
              + "|\\b(?:compound|composite|combined|constructed|synthetic|as (?:the|an)) `?id\\w*"
              + "|\\b(?:id|key)`? (?:which is )?(?:made|composed|consisting|comprised)(?: up)? of"
              + "|\\bid`?,? (?:in|with|of) the (?:following )?form\\w*");
  private static final Pattern BETWEEN_PARTS =
      Pattern.compile(
          "(?i)[/:|,;@]|\\b(?:and|or|with|plus|followed by|(?:combination|pair|tuple) of)\\b");
  private static final Pattern BETWEEN_EXAMPLE_PARTS = Pattern.compile("[/:|,@'\"]+|__");
  private static final Pattern PROPERTY_OF =
      Pattern.compile("(?s)(.*?\\w)`? (?:of|for|the(?= parent))\\b(.*)");

  /** It starts with fixed text, for which Java searches much more quickly. */
  private static final Pattern COMMAND =
      Pattern.compile(" import (?<=\\w import )\\S+:\\S+ \\S+ +(\\S+)\\s*\\n");

  private final String text;

  /** The part of the first sentence that says what the id is. */
  private final String explanation;

  private @Nullable Term wordsUpToLastExample;

  ImportSection(String description) {
    String plain = cut(withoutMarkup(section(description)), MAX_LENGTH) + "\n";
    text = !COMMAND.matcher(plain).find() && REFUSAL.matcher(plain).find() ? "" : plain;
    Matcher sentence = SENTENCE.matcher(text);
    explanation = sentence.find() ? sentence.group(1).replace('\n', ' ') : "";
  }

  /** Returns whether there is no such section, or it says that the resource cannot be imported. */
  boolean isAbsent() {
    return text.isBlank();
  }

  /** Returns whether the explanation offers a choice, as in "its id or its name". */
  boolean offersChoice() {
    return explanation.contains(" or ");
  }

  /**
   * Returns whether the section speaks of an input, as it does of an optional part. What follows
   * the last example is about other things, such as inputs that an import cannot read.
   */
  boolean mentions(Term input) {
    if (wordsUpToLastExample == null) {
      int end = text.length();
      for (Matcher command = COMMAND.matcher(text); command.find(); ) {
        end = command.end();
      }
      wordsUpToLastExample = Term.of(text.substring(0, end));
    }
    return wordsUpToLastExample.hasPhrase(input);
  }

  /** Returns the parts of the first example's id. One with many digits reads as "id". */
  List<Term> example() {
    List<Term> parts = new ArrayList<>();
    Matcher command = COMMAND.matcher(text);
    for (String part : BETWEEN_EXAMPLE_PARTS.split(command.find() ? command.group(1) : "", -1)) {
      if (!part.isEmpty()) {
        boolean isId = part.chars().filter(Character::isDigit).count() >= DIGITS_OF_AN_ID;
        parts.add(Term.of(isId ? "id" : part));
      }
    }
    return parts;
  }

  /** Reads a resource identity, as Terraform 1.12 and later document one. */
  List<Term> requiredList() {
    List<Term> parts = new ArrayList<>();
    Matcher list = REQUIRED_LIST.matcher(text);
    for (Matcher item = LISTED.matcher(list.find() ? list.group(1) : ""); item.find(); ) {
      parts.add(Term.of(item.group(1)));
    }
    return parts;
  }

  /** Reads the first template, such as {@code {{realm}}/{{alias}}}. */
  List<Term> placeholders() {
    List<Term> parts = new ArrayList<>();
    int end = -1;
    for (Matcher found = PLACEHOLDER.matcher(text); found.find(); end = found.end()) {
      if (end >= 0
          && text.substring(end, found.start()).chars().anyMatch(Character::isWhitespace)) {
        break;
      }
      parts.add(Term.of(found.group()));
    }
    return parts;
  }

  /** Reads the sentence that explains the id. */
  List<Term> sentence() {
    List<Term> parts = new ArrayList<>();
    for (String phrase : BETWEEN_PARTS.split(ASIDE.matcher(explanation).replaceAll(","), -1)) {
      Matcher of = PROPERTY_OF.matcher(phrase);
      Term property = Term.of(of.matches() ? of.group(1) : phrase);
      // "The name of the team" is "the team name", but "the prefix of the link" is "the prefix".
      boolean inverted = of.matches() && (property.isId() || property.isName());
      parts.add(inverted ? Term.of(of.group(2) + " " + of.group(1)) : property);
    }
    return parts;
  }

  /** Reads the first format in backquotes, such as {@code repository:branch}. */
  List<Term> quotedFormat() {
    List<Term> parts = new ArrayList<>();
    Matcher format = QUOTED_FORMAT.matcher(text);
    if (format.find()) {
      for (String part : BETWEEN_PARTS.split(format.group(1), -1)) {
        parts.add(Term.of(part));
      }
    }
    return parts;
  }

  private static String section(String description) {
    // Pages of examples come first, which indexOf skips far more quickly than the pattern would.
    int near = description.indexOf("# Import");
    Matcher heading = HEADING.matcher(description);
    if (near < 0 || !heading.find(Math.max(0, near - "##".length()))) {
      return "";
    }
    String rest = cut(description.substring(heading.end()), MAX_MARKED_UP_LENGTH);
    int end = rest.indexOf("\n## ");
    return end < 0 ? rest : rest.substring(0, end);
  }

  private static String withoutMarkup(String section) {
    String plain = remove(TAG, "<", section);
    plain = remove(LINK_TARGET, "](", plain);
    plain = remove(NAMES_THE_COMMAND, "import`", plain);
    return remove(RESOURCE_LABEL, ".<name>", plain);
  }

  /** Most sections lack the sign that every match has, and so are spared the pattern. */
  private static String remove(Pattern pattern, String sign, String text) {
    return text.contains(sign) ? pattern.matcher(text).replaceAll("") : text;
  }

  private static String cut(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }
}
