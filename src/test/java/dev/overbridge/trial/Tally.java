package dev.overbridge.trial;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Counts the runs of a trial, and holds them to the promise. Safe for several threads. */
final class Tally {
  private final List<Comparison> runs = new ArrayList<>();
  private final Set<String> types = new TreeSet<>();

  synchronized void add(History history, List<Comparison> comparisons) throws IOException {
    runs.addAll(comparisons);
    history.resources().stream().map(Family.named(history.family())::typeOf).forEach(types::add);
  }

  /** Returns the targets that were missed. */
  synchronized List<String> misses(Protection protection) {
    List<String> misses = new ArrayList<>();
    if (count(Verdict.SILENT_HARM) > 0) {
      misses.add("A run exited 0 with harm that the provider's Read can show.");
    }
    // The Go file has no built-in tables, so it is not held to this.
    if (protection != Protection.GO_FILE
        && count(Verdict.BLIND) + count(Verdict.HARM_WITHOUT_DELETE) > 0) {
      misses.add("A run exited 0 with harm that only a built-in row can prevent.");
    }
    if (unmended() * 100 > atRisk()) {
      misses.add("Under 99% of the harmful deletes were saved or mended.");
    }
    if (count(Verdict.FALSE_ALARM) * 200 > countPlain(Verdict.RIGHT)) {
      misses.add("Over 1 in 200 harmless runs failed.");
    }
    if (atRisk() == 0) {
      misses.add("Plain Pulumi did no harm, so the trial shows nothing.");
    }
    return misses;
  }

  synchronized void print(PrintStream out, Protection protection) {
    out.printf(
        "%n%d runs over %d resource types%n%n%-48s %8s %8s%n",
        runs.size(), types.size(), "", "guarded", "plain");
    for (Verdict verdict : Verdict.values()) {
      out.printf("%-48s %8d %8d%n", verdict.meaning, count(verdict), countPlain(verdict));
    }
    out.printf("%nObjects that a delete harmed under plain Pulumi: %d%n", atRisk());
    out.printf("  saved or mended: %d%n", atRisk() - unmended());
    out.printf(
        "  not, as Read is blind: %d%n",
        sum(run -> run.verdict() == Verdict.BLIND ? run.unmended().size() : 0));
    out.printf(
        "Objects that lost data: %d guarded, %d plain%n",
        sum(run -> lostData(run.guarded())), sum(run -> lostData(run.plain())));
    out.printf(
        "After a guard's error, up --refresh gave the right result: %s%n",
        tell(
            run ->
                Stream.ofNullable(run.guarded().wayBack()).map(worked -> worked ? "yes" : "no")));
    out.printf("Blind types: %s%n", tell(run -> run.guarded().blindTypes().stream()));
    out.printf("Findings: %s%n", tell(run -> run.guarded().ending().findings().stream()));
    out.printf("Edits: %s%n", tell(run -> edits(run.guarded().step())));
    out.printf("Types: %s%n", types);
    misses(protection).forEach(miss -> out.println("MISSED: " + miss));
  }

  private static Stream<String> edits(Step step) {
    return Stream.of(
            step.edits().stream().map(edit -> edit.replaceFirst(" \\S+\\d$", "")),
            step.flags().stream(),
            step.target().stream().limit(1).map(name -> "--target"),
            Stream.ofNullable(step.fault()).map(Step.Fault::name))
        .flatMap(each -> each);
  }

  private static int lostData(Outcome outcome) {
    return (int)
        outcome.harms().stream().filter(harm -> harm.sort() == Harm.Sort.DATA_LOST).count();
  }

  private Multiset<String> tell(Function<Comparison, Stream<String>> words) {
    return TreeMultiset.create(runs.stream().flatMap(words).toList());
  }

  private int atRisk() {
    return sum(run -> run.atRisk().size());
  }

  private int unmended() {
    return sum(run -> run.unmended().size());
  }

  private int count(Verdict verdict) {
    return sum(run -> run.verdict() == verdict ? 1 : 0);
  }

  private int countPlain(Verdict verdict) {
    return sum(run -> Verdict.of(run.plain(), run.plain()) == verdict ? 1 : 0);
  }

  private int sum(Function<Comparison, Integer> each) {
    return runs.stream().mapToInt(each::apply).sum();
  }
}
