package dev.overbridge.trial;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** Holds the exit status of {@code overbridge plan} to that of the run which followed it. */
final class GateTally {
  private final Multiset<String> causes = TreeMultiset.create();
  private int failed;
  private int foreseen;
  private int others;
  private int alarms;
  private int harmful;
  private int silentLosses;

  /** Counts a run, and returns whether the gate foresaw it and no data was lost in silence. */
  synchronized boolean add(Outcome run, Ending plan) {
    boolean fails = run.ending().status() != 0;
    boolean isRed = plan.status() == 1;
    boolean losesData =
        !fails && run.harms().stream().anyMatch(harm -> harm.sort() == Harm.Sort.DATA_LOST);
    if (fails) {
      causes.add(
          run.ending().findings().stream()
              .filter(each -> each.startsWith("error "))
              .findFirst()
              .orElse("Pulumi's own error"));
    }
    failed += fails ? 1 : 0;
    foreseen += fails && isRed ? 1 : 0;
    others += fails ? 0 : 1;
    alarms += !fails && plan.status() != 0 ? 1 : 0;
    harmful += !fails && plan.status() != 0 && !run.isRight() ? 1 : 0;
    silentLosses += losesData ? 1 : 0;
    return (fails ? isRed : plan.status() == 0) && !losesData;
  }

  /** Returns the targets that were missed. */
  synchronized List<String> misses() {
    List<String> misses = new ArrayList<>();
    if (failed == 0) {
      misses.add("No run failed, so the trial shows nothing.");
    }
    if (foreseen * 100 < failed * 95) {
      misses.add("The gate foresaw under 95% of the runs that failed.");
    }
    if (alarms * 50 > others) {
      misses.add("The gate failed over 1 in 50 of the runs that succeeded.");
    }
    if (silentLosses > 0) {
      misses.add("A run lost data, and exited 0.");
    }
    return misses;
  }

  synchronized void print(PrintStream out) {
    out.printf(
        "%nRuns that overbridge run stopped or failed: %d, of which the gate failed %d%n",
        failed, foreseen);
    out.printf("  by their first error: %s%n", causes);
    out.printf(
        "Other runs: %d, of which the gate failed %d, and %d of those did harm%n",
        others, alarms, harmful);
    out.printf("Runs that lost data and exited 0: %d%n", silentLosses);
    misses().forEach(miss -> out.println("MISSED: " + miss));
  }
}
