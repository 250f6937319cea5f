package dev.overbridge.json;

/** The escapes of one step of a JSON pointer (RFC 6901). */
public final class JsonPointers {
  private JsonPointers() {}

  public static String escape(String step) {
    return step.replace("~", "~0").replace("/", "~1");
  }

  public static String unescape(String step) {
    return step.replace("~1", "/").replace("~0", "~");
  }
}
