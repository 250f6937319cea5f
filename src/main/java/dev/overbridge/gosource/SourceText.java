package dev.overbridge.gosource;

import dev.overbridge.finding.Location;
import java.util.Arrays;
import java.util.List;

/** A file's text, by lines. */
public final class SourceText {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  SourceText(String name, String text) {
    this.name = name;
    this.text = text;
    int[] starts = new int[64];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      starts = count == starts.length ? Arrays.copyOf(starts, 2 * count) : starts;
      starts[count++] = at + 1;
    }
    lineStarts = Arrays.copyOf(starts, count);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Location location(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found + 1 : -found - 1;
    return new Location(name, line, offset - lineStarts[line - 1] + 1);
  }

  /** Returns the offset at which a line starts. Lines count from 1. */
  public int startOf(int line) {
    return line > lineStarts.length ? text.length() : lineStarts[line - 1];
  }

  /** Returns whole lines, with their endings. */
  public String lines(int first, int last) {
    return text.substring(startOf(first), startOf(last + 1));
  }

  /** Returns lines that end as this file's do. */
  public String withEndings(List<String> lines) {
    String ending = lines(1, 1).endsWith("\r\n") ? "\r\n" : "\n";
    return String.join(ending, lines) + ending;
  }
}
