package dev.overbridge.stack;

/** The parts of {@code urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME}. */
public final class Urns {
  private static final int PARTS = 4;

  private Urns() {}

  /** Returns the resource's own token, or an empty string if this is no URN. */
  public static String type(String urn) {
    String[] parts = urn.split("::", PARTS);
    return parts.length < PARTS ? "" : parts[2].substring(parts[2].lastIndexOf('$') + 1);
  }

  /** Returns the logical name, which may itself hold colons, or all of what is no URN. */
  public static String name(String urn) {
    String[] parts = urn.split("::", PARTS);
    return parts.length < PARTS ? urn : parts[3];
  }
}
