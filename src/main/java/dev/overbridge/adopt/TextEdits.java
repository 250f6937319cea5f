package dev.overbridge.adopt;

import dev.overbridge.finding.Location;
import dev.overbridge.gosource.SourceText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to ranges of one file, which leave the rest as it is. */
final class TextEdits {
  private record Edit(int from, int to, String text) {}

  private final SourceText source;
  private final List<Edit> edits = new ArrayList<>();
  private final List<String> purposes = new ArrayList<>();

  TextEdits(SourceText source) {
    this.source = source;
  }

  TextEdits because(String purpose) {
    purposes.add(purpose);
    return this;
  }

  void replace(int from, int to, String text) {
    edits.add(new Edit(from, to, text));
    edits.sort(Comparator.comparingInt(Edit::from));
  }

  String text() {
    StringBuilder text = new StringBuilder(source.text());
    for (int i = edits.size() - 1; i >= 0; i--) {
      text.replace(edits.get(i).from, edits.get(i).to, edits.get(i).text);
    }
    return text.toString();
  }

  FileChange change() {
    List<String> diff = new ArrayList<>();
    for (Edit edit : edits) {
      int line = source.location(edit.from).line();
      Location end = source.location(edit.to);
      int from = source.startOf(line);
      int to = end.column() == 1 ? edit.to : source.startOf(end.line() + 1);
      String old = source.text();
      diff.add("@@ line " + line);
      diff.addAll(FileChange.marked("-", old.substring(from, to)));
      diff.addAll(
          FileChange.marked(
              "+", old.substring(from, edit.from) + edit.text + old.substring(edit.to, to)));
    }
    String purpose = String.join(", and ", purposes);
    return new FileChange(source.name(), FileChange.Action.EDIT, purpose, diff);
  }
}
