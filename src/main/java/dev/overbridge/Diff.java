package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.usecase.DiffRun;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge diff}: says what an upgrade does to programs and live stacks,
 * and which version number it deserves.
 *
 * <p>A patched schema's record says how its provider behaves. The {@linkplain #table table} stands
 * in for that only when the new schema has none, its {@code accept} entries waive findings, and its
 * {@code rules} set their levels and so the bump.
 */
public final class Diff extends Request<Diff> {
  private final Source before;
  private final Source after;
  private @Nullable Source stack;
  private boolean affectedOnly;
  private @Nullable String fromVersion;
  private @Nullable String toVersion;

  Diff(Source before, Source after) {
    this.before = before;
    this.after = after;
  }

  /**
   * Sets the two sides' semantic versions. A step that is too small for the changes is an error.
   * One that is large enough turns the errors that it announces into warnings.
   */
  public Diff versions(String from, String to) {
    fromVersion = from;
    toVersion = to;
    return this;
  }

  /**
   * Sets the output of {@code pulumi stack export}. Each finding then has the {@linkplain
   * dev.overbridge.finding.Finding#details detail} {@code urns}: the resources that it touches.
   */
  public Diff stack(Source export) {
    stack = export;
    return this;
  }

  /**
   * Keeps only the findings that touch a resource of the {@linkplain #stack stack}. The others do
   * not count towards the bump either.
   */
  public Diff affectedOnly(boolean affectedOnly) {
    this.affectedOnly = affectedOnly;
    return this;
  }

  /**
   * Runs the request. It writes nothing.
   *
   * @throws BadInputException if an input is wrong
   */
  public DiffResult run() {
    return new DiffResult(
        new DiffRun(
                settings(after),
                new DiffRun.Options(
                    before.input, Source.inside(stack), affectedOnly, fromVersion, toVersion))
            .run());
  }
}
