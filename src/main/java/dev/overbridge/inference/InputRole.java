package dev.overbridge.inference;

import java.util.Set;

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

  private static final Set<String> SCOPES =
      Set.of(
          "account",
          "catalog",
          "database",
          "datacenter",
          "location",
          "namespace",
          "org",
          "organization",
          "partition",
          "project",
          "region",
          "resourcegroup",
          "schema",
          "scope",
          "subscription",
          "tenant",
          "workspace",
          "zone");
  private static final Set<String> OWN_NAMES = Set.of("name", "key", "path", "alias", "slug");
  private static final Set<String> LOGINS = Set.of("username", "userid", "login", "email");
  private static final Set<String> LABELS = Set.of("displayname", "friendlyname", "fullname");
  private static final Set<String> CONTENTS =
      Set.of(
          "at",
          "base64",
          "body",
          "color",
          "comment",
          "content",
          "data",
          "date",
          "description",
          "document",
          "duration",
          "expiration",
          "expiry",
          "json",
          "justification",
          "level",
          "lifetime",
          "message",
          "note",
          "password",
          "payload",
          "permission",
          "plaintext",
          "priority",
          "privilege",
          "reason",
          "template",
          "text",
          "timeout",
          "title",
          "ttl",
          "value",
          "visibility",
          "weight");

  /** {@code noun} is the resource's name. */
  static InputRole of(Term input, InputOutline.Form form, boolean secret, Term noun) {
    Term stem = input.stem();
    if (form != InputOutline.Form.SCALAR
        || (secret && !input.isId() && !input.isName())
        || LABELS.contains(input.joined())) {
      return CONTENT;
    }
    boolean aboutItself =
        stem.isEmpty()
            || noun.endsWith(stem)
            || (input.isName() && (noun.endsWith(input) || stem.shortens(noun)));
    if (input.isId() && aboutItself) {
      return OWN_ID;
    }
    // A branch's "branch" is its name, but a policy's "policy" is its text.
    if (CONTENTS.contains(input.last()) || (aboutItself && input.last().equals("policy"))) {
      return CONTENT;
    }
    if (aboutItself
        || OWN_NAMES.contains(input.joined())
        || (noun.last().equals("user") && LOGINS.contains(input.joined()))) {
      return OWN_NAME;
    }
    if (SCOPES.contains(stem.joined())) {
      return SCOPE;
    }
    boolean refers =
        input.isId()
            || input.isName()
            || LOGINS.contains(input.joined())
            || noun.words().contains(input.joined());
    return refers ? REFERENCE : OTHER;
  }
}
