package dev.overbridge.bridge;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * English plurals as the bridge forms them. Its mistakes are in released SDKs, so they are kept:
 * {@code archive} becomes {@code arc}, and the singular of {@code data} is {@code datum}.
 */
final class Inflector {

  /** Pairs of singular and plural that apply to a whole word only. */
  private static final List<String> IRREGULAR =
      words(
          "atlas atlases beef beefs brother brothers cafe cafes child children cookie cookies"
              + " corpus corpuses cow cows foot feet ganglion ganglions genie genies genus genera"
              + " goose geese graffito graffiti hero heroes hoof hoofs loaf loaves man men money"
              + " monies mongoose mongooses move moves mythos mythoi niche niches numen numina"
              + " occiput occiputs octopus octopuses opus opuses ox oxen penis penises person"
              + " people potato potatoes sex sexes soliloquy soliloquies testis testes tooth teeth"
              + " trilby trilbys turf turfs");

  private static final Set<String> DROPS_ONLY_ITS_S = Set.of("caches", "curves", "foes", "waves");

  private static final Set<String> INVARIANT =
      Set.copyOf(
          words(
              "amoyese bison borghese bream breeches britches buffalo cantus carp chassis clippers"
                  + " cod coitus congoese contretemps corps debris diabetes djinn eland elk"
                  + " equipment faroese flounder foochowese gallows genevese genoese gilbertese"
                  + " graffiti headquarters herpes hijinks hottentotese information innings"
                  + " jackanapes kiplingese kongoese lucchese mackerel maltese mews moose mumps"
                  + " nankingese news nexus niasese pekingese piedmontese pincers pistoiese pliers"
                  + " portuguese proceedings rabies rhinoceros rice salmon sarawakese scissors"
                  + " sea-bass series shavese shears siemens species swine testes trousers trout"
                  + " tuna vermontese wenchowese whiting wildebeest yengeese"));

  private static final List<String> INVARIANT_ENDINGS =
      words("deer fish lese measles media mese nese ois pox rese sheep");

  private static final String LATIN =
      "alumn bacill cact foc fung nucle radi stimul syllab termin vir";

  /** The first that matches decides. */
  private static final List<Ending> TO_PLURAL =
      List.of(
          after("s", "tatus", "tatuses"),
          after("quiz", "", "zes"),
          after("m l", "ouse", "ice"),
          after("matr vert ind", "ix", "ices"),
          after("matr vert ind", "ex", "ices"),
          after("x ch ss sh", "", "es"),
          notAfter("aeiouy", "y", "ies"),
          after("qu", "y", "ies"),
          after("", "hive", ""),
          notAfter("f", "fe", "ves"),
          after("l r e", "f", "ves"),
          after("", "sis", "ses"),
          after("t i", "um", "a"),
          after("p", "erson", "eople"),
          after("m", "an", "en"),
          after("c", "hild", "hildren"),
          after("buffal tomat", "o", "oes"),
          after(LATIN, "us", "i"),
          after("", "us", "uses"),
          after("alias", "", "es"),
          after("ax cris test", "is", "es"));

  private static final List<Ending> TO_SINGULAR =
      List.of(
          after("s", "tatuses", "tatus"),
          after("menu", "s", ""),
          after("quiz", "zes", ""),
          after("matr", "ices", "ix"),
          after("vert ind", "ices", "ex"),
          after("alias", "", ""),
          after("alias", "es", ""),
          after(LATIN + " viri", "i", "us"),
          after("fax tax wax", "es", ""),
          after("cris ax test", "es", "is"),
          after("shoe slave", "s", ""),
          after("o", "es", ""),
          after("", "ouses", "ouse").inLowerCase(),
          notAfter("a", "uses", "us").inLowerCase(),
          after("m l", "ice", "ouse"),
          after("cache", "s", ""),
          after("x ch ss sh", "es", ""),
          after("m", "ovies", "ovie"),
          after("s", "eries", "eries"),
          notAfter("aeiouy", "ies", "y"),
          after("qu", "ies", "y"),
          after("tive", "s", ""),
          after("l r e", "ves", "f"),
          notAfter("fo", "ves", "fe"),
          after("analy diagno parenthe progno synop the", "ses", "sis"),
          after("t i", "a", "um"),
          after("p", "eople", "erson"),
          after("m", "en", "an"),
          after("c", "hildren", "hild"),
          after("n", "ews", "ews"),
          after("", "eaus", "eau").inLowerCase(),
          after("us", "", "").inLowerCase(),
          after("", "s", ""));

  private Inflector() {}

  static String plural(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    int start = lastWordStart(lower);
    int index = IRREGULAR.indexOf(lower.substring(start));
    if (index >= 0 && index % 2 == 0) {
      return withLastWord(name, start, IRREGULAR.get(index + 1));
    }
    if (name.isEmpty() || invariant(lower) || lower.equals("people")) {
      return name;
    }
    String plural = firstMatch(TO_PLURAL, name, lower);
    if (plural != null) {
      return plural;
    }
    return name.endsWith("s") ? name : name + "s";
  }

  static String singular(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    int start = lastWordStart(lower);
    String word = lower.substring(start);
    int index = IRREGULAR.indexOf(word);
    if (index % 2 == 1) {
      return withLastWord(name, start, IRREGULAR.get(index - 1));
    }
    if (DROPS_ONLY_ITS_S.contains(word)) {
      return withLastWord(name, start, word.substring(0, word.length() - 1));
    }
    if (invariant(lower) || lower.endsWith("ss")) {
      return name;
    }
    if (lower.equals("bases")) {
      return name.substring(0, 2) + "sis";
    }
    // This one ending also counts in the middle of a name.
    for (int at = lower.indexOf("axes", 1); at > 0; at = lower.indexOf("axes", at + 1)) {
      if ("ftw".indexOf(lower.charAt(at - 1)) >= 0) {
        return name.substring(0, at + 2) + name.substring(at + 4);
      }
    }
    String singular = firstMatch(TO_SINGULAR, name, lower);
    return singular != null ? singular : name;
  }

  private static boolean invariant(String lower) {
    for (String ending : INVARIANT_ENDINGS) {
      if (lower.endsWith(ending)) {
        return true;
      }
    }
    return INVARIANT.contains(lower);
  }

  /** An underscore does not end a word, so {@code first_child} has no irregular last word. */
  private static int lastWordStart(String name) {
    int start = name.length();
    while (start > 0
        && (Character.isLetterOrDigit(name.charAt(start - 1)) || name.charAt(start - 1) == '_')) {
      start--;
    }
    return start;
  }

  /** The bridge takes the new word's initial from the start of the whole name. */
  private static String withLastWord(String name, int start, String word) {
    return name.substring(0, start) + name.charAt(0) + word.substring(1);
  }

  private static @Nullable String firstMatch(List<Ending> endings, String name, String lower) {
    for (Ending ending : endings) {
      if (ending.matches(ending.anyCase() ? lower : name)) {
        return name.substring(0, name.length() - ending.from().length()) + ending.to();
      }
    }
    return null;
  }

  private static Ending after(String stems, String from, String to) {
    return new Ending(words(stems), "", from, to, true);
  }

  private static Ending notAfter(String letters, String from, String to) {
    return new Ending(List.of(), letters, from, to, true);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  /** Replaces an ending that follows one of the stems, or any letter but the barred ones. */
  private record Ending(
      List<String> stems, String barred, String from, String to, boolean anyCase) {
    Ending inLowerCase() {
      return new Ending(stems, barred, from, to, false);
    }

    boolean matches(String name) {
      if (!name.endsWith(from)) {
        return false;
      }
      int end = name.length() - from.length();
      for (String stem : stems) {
        if (name.startsWith(stem, end - stem.length())) {
          return true;
        }
      }
      return !barred.isEmpty() && end > 0 && barred.indexOf(name.charAt(end - 1)) < 0;
    }
  }
}
