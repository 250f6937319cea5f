package dev.overbridge.diff;

import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How much of an upgrade concerns one stack.
 *
 * @param affected the findings that touch a resource of the stack
 * @param others the findings about the schemas that do not
 * @param unseen those of the others that are about functions and types
 * @param resources the resources that are touched
 * @param affectedOnly whether the others are left out
 */
record StackImpactCounts(
    int affected, int others, int unseen, int resources, boolean affectedOnly) {
  static StackImpactCounts of(List<SchemaChange> causes, boolean affectedOnly) {
    int affected = 0;
    int unseen = 0;
    Set<String> urns = new HashSet<>();
    for (SchemaChange cause : causes) {
      Set<String> touched = cause.touched();
      urns.addAll(touched);
      affected += touched.isEmpty() ? 0 : 1;
      Member.Kind kind = cause.member.kind();
      unseen += kind == Member.Kind.FUNCTION || kind == Member.Kind.TYPE ? 1 : 0;
    }
    return new StackImpactCounts(
        affected, causes.size() - affected, unseen, urns.size(), affectedOnly);
  }

  List<String> summary() {
    List<String> lines = new ArrayList<>();
    if (affected + others > 0) {
      lines.add(
          affected
              + " of "
              + Words.count(affected + others, "finding")
              + (affected == 1 ? " touches" : " touch")
              + " the stack"
              + (affected == 0 ? "." : ", in " + Words.count(resources, "resource") + ".")
              + (affectedOnly && others > 0
                  ? " The rest are left out, and do not count toward the version bump."
                  : ""));
    }
    if (unseen > 0) {
      lines.add(
          "A stack does not show which functions and types its program uses, so "
              + Words.count(unseen, "finding")
              + " about those may still concern it.");
    }
    return lines;
  }
}
