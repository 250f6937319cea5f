package dev.overbridge.relay;

import dev.overbridge.text.Glob;
import java.util.Collection;
import java.util.Locale;

/** What a row's name says of its provider, before any schema is read. */
final class RowNames {
  private RowNames() {}

  /** Returns a token's package, or the first word of a Terraform name. Either may be a glob. */
  static String prefix(String name) {
    return name.split(name.contains(":") ? ":" : "_", 2)[0];
  }

  static boolean isForAnyProvider(String name) {
    return Glob.isPattern(prefix(name));
  }

  static boolean isFor(String name, Collection<String> prefixes) {
    Glob prefix = new Glob(prefix(name));
    return prefixes.stream()
        .anyMatch(own -> prefix.matches(own) || name.startsWith(own.replace('-', '_') + "_"));
  }

  /** Returns whether a row may be for a resource whose schema cannot be had. It errs to yes. */
  static boolean mayName(String name, String token) {
    String member = squashed(token.substring(token.lastIndexOf(':') + 1));
    return isForAnyProvider(name)
        || prefix(name).equals(prefix(token))
        || (!name.contains(":") && (Glob.isPattern(name) || squashed(name).endsWith(member)));
  }

  private static String squashed(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }
}
