package dev.overbridge.usecase;

import dev.overbridge.finding.Finding;
import dev.overbridge.patch.Patch;
import dev.overbridge.report.Report;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.text.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Says in a few lines what {@code apply} changed, and what was already so. */
final class ApplySummary {
  private static final int LISTED_RESOURCES = 10;

  private final boolean check;
  private final List<String> lines = new ArrayList<>();

  ApplySummary(boolean check) {
    this.check = check;
  }

  void schema(String name, boolean changed, boolean streamed, Patch patch, ResolvedTable rows) {
    List<String> counts = new ArrayList<>();
    // A copy or a conversion may be new though the table changes nothing in its input.
    if (!changed || patch.edits().isEmpty()) {
      counts.add(Words.count(rows.all().size(), "resource") + " with rows");
    } else {
      counts.add(
          Words.count(patch.changed().size(), "resource") + (check ? " to change" : " changed"));
      addCount(counts, patch.unchanged(), " already up to date");
      addMarks(counts, patch.marksAdded(), check ? " to add" : " added");
      addMarks(counts, patch.marksRemoved(), check ? " to remove" : " removed");
      addMarks(counts, patch.marksPresent(), " already there");
    }
    String verdict = streamed && changed && !check ? "Patched " + name : verdict(name, changed);
    lines.add(verdict + ": " + String.join(", ", counts) + ".");
    List<String> tokens = changed && !check ? patch.changed() : List.of();
    for (String token : tokens.subList(0, Math.min(tokens.size(), LISTED_RESOURCES))) {
      lines.add("  " + token + ": " + describe(rows.of(token)));
    }
    if (tokens.size() > LISTED_RESOURCES) {
      lines.add("  and " + (tokens.size() - LISTED_RESOURCES) + " more");
    }
  }

  void goFile(String name, boolean changed) {
    lines.add(verdict(name, changed) + ".");
  }

  Report report(List<Finding> findings, Patch patch, boolean changed, List<Path> changedFiles) {
    Report report = new Report("apply", findings);
    for (String line : lines) {
      report.summary(line);
    }
    if (check && changed) {
      report.summary("Run overbridge apply, or make tfgen, and commit the result.");
    }
    List<String> files = new ArrayList<>();
    for (Path file : changedFiles) {
      files.add(file.toString());
    }
    Map<String, Object> marks = new LinkedHashMap<>();
    marks.put("added", patch.marksAdded());
    marks.put("removed", patch.marksRemoved());
    marks.put("present", patch.marksPresent());
    return report
        .json("changed", changed)
        .json("changedFiles", files)
        .json("changedResources", patch.changed())
        .json("marks", marks);
  }

  private String verdict(String name, boolean changed) {
    if (!changed) {
      return name + " is up to date";
    }
    return check ? name + " is out of date" : "Wrote " + name;
  }

  private static void addCount(List<String> counts, int count, String state) {
    if (count > 0) {
      counts.add(count + state);
    }
  }

  private static void addMarks(List<String> counts, int count, String state) {
    addCount(counts, count, (count == 1 ? " mark" : " marks") + state);
  }

  private static String describe(Row row) {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, Object> key : row.toJson().entrySet()) {
      parts.add(
          key.getKey() + (key.getValue().equals(true) ? "" : " " + asWritten(key.getValue())));
    }
    return parts.isEmpty()
        ? "changed because of a probe, or because its row was deleted"
        : String.join(", ", parts);
  }

  /** Returns a value as the table would have it on one line. */
  private static String asWritten(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      StringJoiner entries = new StringJoiner(", ", "{", "}");
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.add(entry.getKey() + ": " + asWritten(entry.getValue()));
      }
      return entries.toString();
    }
    if (value instanceof List<?> list) {
      StringJoiner items = new StringJoiner(", ", "[", "]");
      for (Object item : list) {
        items.add(asWritten(item));
      }
      return items.toString();
    }
    return value instanceof BigDecimal number
        ? number.toPlainString()
        : String.valueOf(value).replaceAll("\\s+", " ");
  }
}
