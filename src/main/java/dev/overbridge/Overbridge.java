package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Rule;
import dev.overbridge.plugin.EventLoop;
import dev.overbridge.report.Report;
import dev.overbridge.usecase.AllRules;
import dev.overbridge.usecase.RuleExamples;
import java.nio.file.Path;
import java.util.List;

/**
 * The library's front door. Each command is a request to fill in and run:
 *
 * <pre>{@code
 * ApplyResult result =
 *     Overbridge.apply()
 *         .schema(Source.of(Path.of("schema.json")))
 *         .table(Source.of(Path.of("overrides.yaml")))
 *         .run();
 * System.out.print(result.render(Format.TEXT));
 * }</pre>
 *
 * <p>Wrong input throws {@link BadInputException}, and then no file has changed. Nothing prints or
 * exits.
 */
public final class Overbridge {
  private Overbridge() {}

  /** Applies a table to a schema, and writes the Go file. */
  public static Apply apply() {
    return new Apply();
  }

  /** Sets Overbridge up in a provider's repository. */
  public static Init init() {
    return new Init();
  }

  /** Builds, with Go, the Terraform provider that a repository bridges, and probes that. */
  public static Probe probe() {
    return new Probe(null);
  }

  /** Asks a Terraform provider binary which attributes replace. */
  public static Probe probe(Path providerBinary) {
    return new Probe(providerBinary);
  }

  /** Says what an upgrade does to programs and live stacks. */
  public static Diff diff(Source before, Source after) {
    return new Diff(before, after);
  }

  /** Finds the resources that a replacement would erase. */
  public static Audit audit() {
    return new Audit();
  }

  /** Says what a change will do. */
  public static Plan plan() {
    return new Plan();
  }

  /** Runs a command, such as {@code pulumi up}, with its deletes guarded and tables enforced. */
  public static Run run(List<String> command) {
    return new Run(command);
  }

  /** Returns the rules of every command. */
  public static List<Rule> rules() {
    return AllRules.list();
  }

  /** Returns the rules that belong to one command, such as {@code diff}. */
  public static List<Rule> rules(String command) {
    return AllRules.byTopic().getOrDefault(command, List.of());
  }

  /** Returns an example of what one of {@link #rules} finds, with code in backticks. */
  public static String example(Rule rule) {
    return new RuleExamples().of(rule);
  }

  /**
   * Returns findings as a result, to render them in any format: those of a {@link
   * BadInputException}, say.
   *
   * @param title what the findings are about, such as a command's name
   */
  public static Result report(String title, List<Finding> findings) {
    return new Result(new Report(title, findings));
  }

  /**
   * Ends the thread that talks to providers, for which Java would wait 300 ms at its exit. Call it
   * only while no request is running. A later request starts the thread again.
   */
  public static void releaseThreads() {
    EventLoop.stop();
  }
}
