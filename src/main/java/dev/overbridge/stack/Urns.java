package dev.overbridge.stack;

/** The parts of {@code urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME}. */
public final class Urns {
  private static final int PARTS = 4;

  private Urns() {}

  /** Returns the resource's own token, or an empty string if this is no URN. */
  public static String type(String urn) {
    String[] parts = parts(urn);
    return parts.length < PARTS ? "" : parts[2].substring(parts[2].lastIndexOf('$') + 1);
  }

  /** Returns {@code PARENT$TYPE::NAME}, which tells a resource from the others of its stack. */
  public static String withinProject(String urn) {
    String[] parts = parts(urn);
    return parts.length < PARTS ? urn : parts[2] + "::" + parts[3];
  }

  /** Returns the same for a resource that has no URN yet. {@code parent} is a URN, or empty. */
  public static String withinProject(String parent, String type, String name) {
    String[] parts = parts(parent);
    boolean isNested = parts.length == PARTS && !parts[2].equals("pulumi:pulumi:Stack");
    return (isNested ? parts[2] + "$" : "") + type + "::" + name;
  }

  /** Returns the logical name, which may itself hold colons, or all of what is no URN. */
  public static String name(String urn) {
    String[] parts = parts(urn);
    return parts.length < PARTS ? urn : parts[3];
  }

  /** Returns the URN in a reference to a provider, which is its URN and its id, or else "". */
  public static String ofProvider(String reference) {
    return reference.substring(0, Math.max(0, reference.lastIndexOf("::")));
  }

  /** String's split would compile a pattern each time, and a relay does this for every call. */
  private static String[] parts(String urn) {
    String[] parts = new String[PARTS];
    int start = 0;
    for (int i = 0; i < PARTS - 1; i++) {
      int end = urn.indexOf("::", start);
      if (end < 0) {
        return new String[0];
      }
      parts[i] = urn.substring(start, end);
      start = end + "::".length();
    }
    parts[PARTS - 1] = urn.substring(start);
    return parts;
  }
}
