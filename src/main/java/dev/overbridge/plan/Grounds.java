package dev.overbridge.plan;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.finding.Finding;
import java.util.Locale;

/**
 * What a finding rests on.
 *
 * @param evidence a noun phrase
 */
public record Grounds(Kind kind, String evidence) {
  /** The weightiest first. */
  public enum Kind {
    DECLARATION,
    OBSERVATION,
    GUESS;

    /** Adds this kind to a finding's JSON as {@code basis}, and leaves its message alone. */
    public Finding mark(Finding finding) {
      return finding.withDetail("basis", name().toLowerCase(Locale.ROOT));
    }
  }

  static Grounds of(Basis basis, String evidence) {
    boolean guessed = basis == Basis.INFERENCE || basis == Basis.NOTHING;
    return new Grounds(guessed ? Kind.GUESS : Kind.DECLARATION, evidence);
  }

  public static Grounds observed(String evidence) {
    return new Grounds(Kind.OBSERVATION, evidence);
  }

  public boolean isDeclared() {
    return kind == Kind.DECLARATION;
  }

  /** Adds a sentence to a finding that says what it rests on. */
  public Finding cite(Finding finding) {
    String lead =
        switch (kind) {
          case DECLARATION -> " This is declared by ";
          case OBSERVATION -> " The evidence for this is ";
          case GUESS -> " This is a guess from ";
        };
    return kind.mark(finding.withMessage(finding.message() + lead + evidence + "."));
  }
}
