package dev.overbridge.inference;

import dev.overbridge.inference.Input.Form;

/** The part that an input plays, judged by its name and its type. */
enum InputRole {
  /** Where the object lives. Import ids leave it out when the provider's settings can give it. */
  SCOPE,
  /** What the object itself is called. */
  OWN_NAME,
  /** The object's own id, which some servers let the caller choose. */
  OWN_ID,
  /** The id or name of another object. */
  REFERENCE,
  /** What the object holds, or how it behaves. */
  CONTENT,
  OTHER;

  /** {@code noun} is the resource's name. */
  static InputRole of(Term input, Form form, boolean secret, Term noun) {
    if (form != Form.SCALAR
        || (secret && !input.isId() && !input.isName())
        || input.is(Words.DISPLAY_NAMES)) {
      return CONTENT;
    }
    Term stem = input.stem();
    boolean aboutItself =
        stem.isEmpty()
            || noun.endsWith(stem)
            || (input.isName() && (noun.endsWith(input) || stem.shortens(noun)));
    if (input.isId() && aboutItself) {
      return OWN_ID;
    }
    // A branch's "branch" is its name, but a policy's "policy" is its text.
    if (input.endsIn(Words.CONTENTS) || (aboutItself && input.endsIn("policy"))) {
      return CONTENT;
    }
    if (aboutItself
        || input.is(Words.OWN_NAMES)
        || (noun.endsIn("user") && input.is(Words.USER_NAMES))) {
      return OWN_NAME;
    }
    if (stem.is(Words.SCOPES)) {
      return SCOPE;
    }
    boolean refers =
        input.isId() || input.isName() || input.is(Words.USER_NAMES) || noun.has(input.joined());
    return refers ? REFERENCE : OTHER;
  }
}
