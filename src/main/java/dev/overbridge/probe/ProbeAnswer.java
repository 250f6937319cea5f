package dev.overbridge.probe;

import dev.overbridge.behaviour.Effect;
import java.util.Locale;

/**
 * What a change of one attribute does.
 *
 * @param detail for an unknown, what the provider did, as a sentence; otherwise empty
 */
public record ProbeAnswer(Kind kind, String detail) {
  static final ProbeAnswer REPLACE = new ProbeAnswer(Kind.REPLACE, "");
  static final ProbeAnswer UPDATE = new ProbeAnswer(Kind.UPDATE, "");

  /** The two verdicts, and then each reason for having none. */
  public enum Kind {
    REPLACE,
    UPDATE,
    DEPENDS_ON_VALUE,
    SUPPRESSED,
    WRITE_ONLY,
    REFUSED,
    UNSTABLE,
    CRASHED,
    NEEDS_API,
    TIMED_OUT,
    OUT_OF_TIME;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The name in lower case with hyphens. */
    public String label() {
      return label;
    }
  }

  public boolean isKnown() {
    return kind == Kind.REPLACE || kind == Kind.UPDATE;
  }

  Effect effect() {
    return switch (kind) {
      case REPLACE -> Effect.REPLACE;
      case UPDATE -> Effect.UPDATE;
      case DEPENDS_ON_VALUE -> Effect.DEPENDS_ON_VALUE;
      default -> Effect.UNKNOWN;
    };
  }

  String verdict() {
    return isKnown() ? kind.label() : "unknown";
  }

  /** Whether the provider gave no reply, or none that a real API would have led to. */
  boolean isFatal() {
    return kind == Kind.CRASHED
        || kind == Kind.NEEDS_API
        || kind == Kind.TIMED_OUT
        || kind == Kind.OUT_OF_TIME;
  }
}
