package dev.overbridge.inference;

import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An attachment of one object to another, of which a pair has one. */
final class Link implements Clue {
  private static final Set<String> KINDS =
      Set.of("associate", "association", "attach", "attachment", "link", "mapping");
  private static final Set<String> OTHER_TIES =
      Set.of("assign", "assignment", "attached", "bind", "binding");

  static boolean isOne(ResourceOutline subject) {
    return KINDS.contains(subject.noun().last());
  }

  /** Returns whether a name says that one thing is tied to another, in whichever word. */
  static boolean tiesTwo(Term noun) {
    return isTie(noun.last())
        || noun.words().contains("attached")
        || noun.words().contains("attach");
  }

  /** Returns a name without the words that tie: "volume" for a VolumeAttachment. */
  static Term whatIsTied(Term noun) {
    return new Term(noun.words().stream().filter(word -> !isTie(word)).toList());
  }

  private static boolean isTie(String word) {
    return KINDS.contains(word) || OTHER_TIES.contains(word);
  }

  @Override
  public @Nullable Identity read(ResourceOutline subject, ImportId id) {
    List<InputOutline> ends = subject.where(i -> i.role() == InputRole.REFERENCE && i.required());
    if (!isOne(subject) || ends.isEmpty()) {
      return null;
    }
    // A list of references can be the other end: a change to it may leave some attached twice.
    List<InputOutline> sets =
        subject.where(
            i ->
                i.form() == InputOutline.Form.LIST
                    && i.required()
                    && i.term().isId()
                    && (ends.size() == 1 || i.replaces()));
    return new Identity(
        Clues.paths(subject.where(InputOutline::mayIdentify)),
        Clues.paths(sets),
        Outcome.DUPLICATE,
        ends.size() + sets.size() > 1,
        "its kind, an attachment");
  }
}
